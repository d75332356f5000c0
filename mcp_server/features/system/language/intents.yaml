system.help: {tool: get_help}
system.help/more: {tool: get_help, arguments: {in_full: true}}
system.privacy:
  say: I listen for the wake word, and for a moment after I speak or ring. Speech becomes text on this device, and no recording is kept.
