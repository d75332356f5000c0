now:
  kind: string
  tools: [get_time]
  about: The local date and time, as ISO.
time_zone:
  kind: string
  tools: [get_time]
  about: Such as Europe/London.
sure:
  kind: boolean
  tools: [get_time]
  about: False while the device's clock cannot be trusted.
