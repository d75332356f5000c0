weather.query: {tool: get_weather, slots: &where {when: "weather_time:when", place: "text:place"}}
weather.query/rain: {tool: get_weather, arguments: {aspect: rain}, slots: *where}
weather.query/next_rain: {tool: get_weather, arguments: {aspect: rain, when: the next 6 days}, slots: *where}
weather.query/snow: {tool: get_weather, arguments: {aspect: snow}, slots: *where}
weather.query/temperature: {tool: get_weather, arguments: {aspect: temperature}, slots: *where}
weather.query/wind: {tool: get_weather, arguments: {aspect: wind}, slots: *where}
weather.place: {tool: set_weather_place, slots: {place: "text:place"}, gist: change the weather's location}
weather.help: {say: Say “set the weather location to” and your town.}
