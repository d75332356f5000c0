"""What `trivet serve` needs to be a service: its sockets, its certificate, restarting, and systemd."""
