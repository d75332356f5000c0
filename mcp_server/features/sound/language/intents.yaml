volume.set: {tool: set_volume, slots: {number: "level:level"}}
volume.set/up: {tool: set_volume, arguments: {change: 2}, slots: {number: "number:change"}}
volume.set/down: {tool: set_volume, arguments: {change: -2}, slots: {number: "fewer:change"}}
volume.status: {tool: set_volume}
voice.rate/slower: {tool: set_speaking_rate, arguments: {pace: slower}}
voice.rate/faster: {tool: set_speaking_rate, arguments: {pace: faster}}
voice.rate/normal: {tool: set_speaking_rate, arguments: {pace: normal}}
microphone.mute: {tool: set_muted, arguments: {muted: true}}
microphone.unmute: {tool: set_muted, arguments: {muted: false}}
