"""Files past each stated limit, and files within them that are shaped to make a careless reader quadratic.

Each case is a file's name, a function that makes its content, and words that the answer must have.
"""

import json

MB = 2**20
TOAST = "Toast\nIngredients\n2 slices bread\nSteps\n"
HOTEL = {"name": "Otter Inn", "tourism": "hotel"}


def events(count, *lines, uid="{0}", top=""):
    event = "\n".join(["BEGIN:VEVENT", f"UID:{uid}", "SUMMARY:Swim", *lines, "END:VEVENT\n"])
    return f"BEGIN:VCALENDAR\n{top}{''.join(map(event.format, range(count)))}END:VCALENDAR\n"


def recipe(**fields):
    return json.dumps({"@type": "Recipe", "name": "Toast", "recipeIngredient": ["bread"], **fields})


def page(body):
    return f'<html><head><script type="application/ld+json">{body}</script></head><body></body></html>'


def outlines(count):
    """A relation of one way many times over, which is one node many times over."""
    way = {"type": "way", "id": 2, "nodes": [1] * count}
    hotel = {"type": "relation", "id": 3, "tags": HOTEL, "members": [{"type": "way", "ref": 2}] * count}
    return json.dumps({"elements": [{"type": "node", "id": 1, "lat": 44, "lon": 9}, way, hotel]})


def hotels(count, **properties):
    point = {"type": "Point", "coordinates": [9, 44]}
    return json.dumps([{"type": "Feature", "geometry": point, "properties": HOTEL | properties}] * count)


START = "DTSTART:20270310T100000"
OWN_ZONE = "BEGIN:VTIMEZONE\nTZID:Ours\nBEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:+0100\n"
OWN_ZONE += f"TZOFFSETTO:+0100\nCOMMENT:{'a' * 45_000}\nEND:STANDARD\nEND:VTIMEZONE\n"

QUICK = [
    ("big.csv", lambda: "a" * (10 * MB + 1), "the most is 10 MB"),
    ("lines.txt", lambda: "a\n" * 1_000_001, "over 1,000,000 lines"),
    ("accents.txt", lambda: "a" + "\u0301\u0316" * 100_000, "can't tell"),
    ("cell.csv", lambda: "item,quantity\n" + "a" * MB, "a cell that is too long"),
    ("bad rows.csv", lambda: "item,quantity\n" + "tea,x\n" * 1001, "over 1,000 rows"),
    ("deep.json", lambda: recipe()[:-1] + ', "a": ' + "[" * 100_000, "nested too deeply"),
    ("101 deep.json", lambda: recipe()[:-1] + ', "a": ' + "[" * 100 + "]" * 100 + "}", "nested too deeply"),
    ("values.json", lambda: recipe()[:-1] + ', "a": [' + "0," * 2_000_000, "over 2,000,000 values"),
    ("digits.json", lambda: recipe()[:-1] + ', "a": ' + "9" * 100_000 + "}", "digits long"),
    ("comments.json", lambda: recipe()[:-1] + "/* " * 100_000, "cut off"),
    ("brackets.json", lambda: recipe(recipeIngredient=["<a" * 200_000]), "too long"),
    ("recipes.json", lambda: f"{recipe()}\n" * 501, "500 recipes at a time"),
    ("deep.html", lambda: "<html>" + "<div>" * 10_000, "nested over 500"),
    ("unclosed.html", lambda: "<html>" + "<a " * 50_000, "unfinished tags"),
    ("escaped.html", lambda: page(recipe(name="&lt;" * 50_000)), "unfinished tags"),
    ("long.txt", lambda: TOAST + "Stir.\n" * 9000, "the most is 50000 characters"),
    ("time.txt", lambda: f"Time: {'1' * 45_000}\n{TOAST}", "Imported"),
    ("seconds.ics", lambda: events(1, START, "RRULE:FREQ=SECONDLY"), "more than 24 times a day"),
    ("hourly.ics", lambda: events(100, START, "RRULE:FREQ=HOURLY"), "repeat over 100,000 times"),
    ("dates.ics", lambda: events(1, START, "RDATE:" + "20270311T100000," * 9001), "names over 9,000 dates"),
    ("nested.ics", lambda: events(1, START, "BEGIN:VALARM\n" * 10_000), "added 1 event"),
    ("colons.ics", lambda: events(1, "DTSTART;TZID=(" + ":" * 200_000), "has a start that I can't read"),
    ("1" * 60 + "x.geojson", lambda: hotels(1, **{"addr:city": "Dell"}), "1 hotel"),
    ("outlines.json", lambda: outlines(5000), "1 hotel"),
]
LONG = [
    ("rows.csv", lambda: "item\n" + "tea\n" * 100_001, "over 100,000 rows"),
    ("things.csv", lambda: "item,qty\n" + "".join(f"part {n},1\n" for n in range(5001)), "over 5,000 different"),
    ("lists.csv", lambda: "list,item\n" + "".join(f"l{n % 9},part {n}\n" for n in range(5001)), "over 5,000 items"),
    ("commas.csv", lambda: "item,quantity\n" + "," * (9 * MB), "no rows"),
    ("titles.csv", lambda: ("name," * 400 + "\n") * 1000, "no rows"),
    ("quotes.csv", lambda: '"a"\n"' + '""' * (4 * MB), "can't tell"),
    ("totals.csv", lambda: "item,quantity\n" + ("total (" + "(" * 100_000 + ",1\n") * 90, "no row"),
    ("guards.csv", lambda: "item,quantity\n" + ("'" + "1" * 100_000 + ";'" * 9000 + "x,1\n") * 80, "no row"),
    ("returns.txt", lambda: "a" + "\r" * 900_000, "can't tell"),
    ("spaces.txt", lambda: " " * (9 * MB) + "a", "can't tell"),
    ("more accents.txt", lambda: "a" + "\u0301\u0316" * (2 * MB), "can't tell"),
    ("lists.json", lambda: recipe()[:-1] + ', "a": [' + "[]," * 990_000 + "]}", "toast"),
    ("types.json", lambda: "[" + '{"@type": ["a"]},' * 300_000 + "]", "neither ingredients nor places"),
    ("escapes.json", lambda: recipe()[:-1] + ', "a": "' + '\\"' * (4 * MB), "cut off"),
    ("lines.json", lambda: recipe(recipeIngredient=["salt"] * 900_000), "more than 150"),
    ("tags.html", lambda: "<html>" + "<br>" * 50_001, "over 50,000 tags"),
    ("siblings.html", lambda: "<html>" + "<p>a</p>" * 20_000, "no recipe"),
    ("remarks.html", lambda: "<html>" + "<!-- a>" * 150_000, "no recipe"),
    ("attributes.html", lambda: "<html><a" + " b" * (4 * MB) + ">", "never ends"),
    ("hosts.html", lambda: "<html>//" + "a." * (2 * MB), "no recipe"),
    ("script.html", lambda: page("[" * 100_000), "no recipe"),
    ("script commas.html", lambda: page("[1" + ", ]" * 300_000), "page"),
    ("parts.mhtml", lambda: "Content-Type: multipart/related\n\n" * 100_000, "no recipe"),
    *(
        (f"line {n}.txt", lambda run=run: f"Toast\n2 eggs\n2 figs\nIngredients: a{run * (45_000 // len(run))}b", "oast")
        for n, run in enumerate(("1", ", ", "(", "optional, ", "1 - ", "serves ", "*", "."))
    ),
    ("events.ics", lambda: events(50_001, START), "over 50,000 events"),
    ("one uid.ics", lambda: events(30_000, START, "SEQUENCE:{0}", uid="same"), "characters long"),
    ("old.ics", lambda: events(5000, "DTSTART:18000101T100000", "RRULE:FREQ=DAILY"), "repeat over 100,000 times"),
    ("no starts.ics", lambda: events(1001), "over 1,000 of its events"),
    ("zones.ics", lambda: events(1000, "DTSTART;TZID=Ours:20270310T100000", top=OWN_ZONE), "own time zones"),
    ("slashes.ics", lambda: events(1, "DTSTART;TZID=" + "a/," * MB + ":20270310T100000"), "time zone"),
    ("margin.ics", lambda: events(1, START, " " * (9 * MB), uid="margin"), "added 1 event"),
    ("hotels.geojson", lambda: hotels(20_001), "over 20,000 places"),
    ("hstore.geojson", lambda: hotels(1, other_tags='"' + '\\"' * MB), "1 hotel"),
]
