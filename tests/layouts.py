"""One table, typed in many ways."""

import re

CLEAN = "name,age,income\nAda,23,1850.5\nBo,45,5230.75\nCy,31,2740.25\nDi,52,8810.5\n"
BODY = CLEAN.partition("\n")[2]
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
NUMBERS = [[23, 45, 31, 52], [1850.5, 5230.75, 2740.25, 8810.5]]
SAME = {
    "clean": CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "cr cr lf": CLEAN.replace("\n", "\r\r\n"),
    "no last line end": CLEAN.rstrip(),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "one doubled tab": CLEAN.replace(",", "\t").replace("Bo\t", "Bo\t\t"),
    "spaces": CLEAN.replace(",", "   "),
    "aligned names with spaces": CLEAN.replace(",", "   ").replace("Bo", "Bo van Dam"),
    "quoted names with spaces": CLEAN.replace(",", " ").replace("Bo", '"Bo van Dam"'),
    "spaces and decimal commas": EUROPEAN.replace(";", " "),
    "space after commas": CLEAN.replace(",", ", "),
    "space before a quote": CLEAN.replace(",", ", ").replace("45", '"45"'),
    "numbers in names": CLEAN.replace("Ada", "Store 1234 A").replace("Bo", "Store 5678 B"),
    "semicolons in names": CLEAN.replace("a,2", "a;x,2")
    .replace("o,", "o;y,")
    .replace("y,3", "y;z,3"),
    "european": EUROPEAN,
    "quoted decimal commas": re.sub(r"(\d+)\.(\d+)", r'"\1,\2"', CLEAN),
    "title": "Members, spring survey\n\n" + CLEAN,
    "title with no gap": "Members\n" + CLEAN,
    "padded title": "Members,,\n,,\n" + CLEAN,
    "comments": "# made by hand, 2020\n# second line\n" + CLEAN,
    "details": "Source,Survey\nRows,4\nYear,2020\n\n" + CLEAN,
    "details with no gap": "Source,Survey\nRows,4\n" + CLEAN,
    "many details": "".join(f"Setting {i},{i}\n" for i in range(12)) + "\n" + CLEAN,
    "blank lines first": "\n\n" + CLEAN,
    "blank line under the header": CLEAN.replace("income\n", "income\n\n"),
    "sep line": "sep=;\n" + EUROPEAN,
    "units": CLEAN.replace("income\n", "income\n,years,EUR\n"),
    "bracketed units": CLEAN.replace("income\n", "income\n(text),(a),[k]\n"),
    "rule under the header": CLEAN.replace("income\n", "income\n----,---,------\n"),
    "blank rows": CLEAN.replace("Cy", "\n  \n,,\nCy") + ",,\n\n",
    "repeated header": CLEAN.replace("Cy", "name,age,income\nCy"),
    "comment inside": CLEAN.replace("Cy", "# checked, twice, by, me\nCy"),
    "totals": CLEAN + "Total,151,18632\n",
    "unnamed totals": CLEAN + ",151,18632\n",
    "subtotals": CLEAN.replace("Cy", "Subtotal,68,7081.25\nCy") + "Subtotal,83,11550.75\n",
    "chinese totals": CLEAN + "合计,151,18632\n",
    "footnote": CLEAN + "\nSource: our survey\n",
    "totals and footnote": CLEAN + "Total,151,18632\n\nEnd of report\n",
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "trailing separators in the rows": "name,age,income\n" + BODY.replace("\n", ",\n"),
    "trailing separator in the header": "name,age,income,\n" + BODY,
    "leading separators": "".join("," + line for line in CLEAN.splitlines(True)),
    "inch marks": CLEAN.replace("Bo", 'Bo 5" tall').replace("Di", 'Di 6" tall'),
    "line end in a cell": CLEAN.replace("Bo", '"Bo\nJr"'),
    "unclosed quote": CLEAN.replace("Bo", '"Bo'),
    "ditto marks": CLEAN.replace(",", "\t").replace("Bo", '"').replace("Di", '"'),
    "hashtags": CLEAN.replace(",", " ").replace("Bo", "#bo"),
    "dashes for units": CLEAN.replace("income\n", "income\n,-,-\n"),
    "column numbers": CLEAN.replace("income\n", "income\n,(1),(2)\n"),
    "questions under the names": CLEAN.replace("income\n", "income\nWho?,How old?,How much?\n"),
    "markdown fence": "```csv\n" + CLEAN + "```\n",
    "footnote with commas": CLEAN + "\nSource: Office, 2024, table 3, page 4\n",
    "footnote with a year": CLEAN + "\nSource: Office, 2024\n",
    "many comments": "# setting, 1\n" * 400 + CLEAN,
    "a second table": CLEAN + "\nCenters\ncenter,x,y\nA,1,2\n",
    "statistics": CLEAN + "Mean,37.75,4658\nSD,13.1,3110\n",
    "spreadsheet subtotals": CLEAN.replace("Cy", "N Total,68,7081.25\nCy")
    + "S Total,83,11550.75\n",
    "totals on top": CLEAN.replace("Ada", "全国,151,18632\nAda"),
    "totals in another language": CLEAN + "합계,151,18632\n",
    "the country above its parts": CLEAN.replace("Ada", "Ruritania,151,18632\nAda"),
    "regions above their parts": CLEAN.replace("Ada", "North,68,7081.25\nAda").replace(
        "Cy", "South,83,11550.75\nCy"
    ),
    "regions below their parts": CLEAN.replace("Cy", "North,68,7081.25\nCy")
    + "South,83,11550.75\n",
    "a country and its regions": CLEAN.replace(
        "Ada", "Land,151,18632\nNorth,68,7081.25\nAda"
    ).replace("Cy", "South,83,11550.75\nCy"),
    "subtotals under any label": CLEAN.replace("Cy", "Land insgesamt,68,7081.25\nCy")
    + "Land insgesamt,83,11550.75\n",
    "a company called Total": CLEAN.replace("Di", "Total"),
    "quotes around rows": CLEAN.replace(",", "\t").replace("Ada", '"Ada').replace("Di", 'Di 6"'),
    "flags": CLEAN.replace("45", "45 p").replace("2740.25", "2740.25*").replace("52,", "52 (e),"),
    "padding": "Probe 7" + "\0" * 90 + "\n" + CLEAN + "\0" * 500,
    "a scattered footer": CLEAN + "Some,,\n,more words,\n,,at the bottom\n",
    "a sentence below": CLEAN.replace(",", " ") + "Recorded by the night shift in 2024\n",
    "end-of-file mark": CLEAN + "\x1a",
}
