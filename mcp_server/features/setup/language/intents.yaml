setup.show: {tool: get_setup}
wifi.show: {tool: get_wifi}
setup.address: {tool: invite_phone}
