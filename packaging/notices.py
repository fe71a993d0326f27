"""Gathers the license texts of everything in a bundle."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

LICENSE_TEXTS = "The text of each license is at https://spdx.org/licenses/ under that name."


def notices(modules: Iterable[str], libraries: Iterable[str]) -> str:
    """`modules` are dotted names, and `libraries` the paths of bundled shared libraries."""
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    parts = {}
    for name in sorted(names | {"pyinstaller"}, key=str.lower):
        package = metadata.distribution(name)
        texts = [
            file.read_text(encoding="utf-8")
            for file in package.files or ()
            if ".dist-info" in str(file)
            and re.search(r"licen[cs]e|copying|notice", str(file), re.I)
            and "commercial" not in file.name.lower()  # Qt is used under the LGPL
        ]
        about = package.metadata.json
        stated = str(about.get("license_expression") or about.get("license", ""))
        parts[f"{name} {package.version}"] = "\n\n".join(texts) or stated
        if crates := _crates(package):
            parts[f"Rust crates in {name}, each with its license and authors"] = crates
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    found = [home / "LICENSE.txt" for home in homes if (home / "LICENSE.txt").exists()]
    parts["Python"] = found[0].read_text(encoding="utf-8") if found else "PSF-2.0"
    if shutil.which("dpkg-query"):
        patterns = [
            f"*/{Path(path).name}" for path in libraries if path.startswith(("/usr/lib", "/lib"))
        ]
        listing = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True)
        for name in sorted({line.partition(":")[0] for line in listing.stdout.splitlines()}):
            if (path := Path("/usr/share/doc", name, "copyright")).exists():
                parts[name] = path.read_text(encoding="utf-8", errors="replace")
    return "\n\n".join(f"{'=' * 40}\n{name}\n\n{text}" for name, text in parts.items())


def _crates(package: metadata.Distribution) -> str:
    """From the bill of materials in its wheel."""
    bills = (file for file in package.files or () if file.name.endswith(".cyclonedx.json"))
    lines = set()
    for bill in bills:
        for crate in json.loads(bill.read_text(encoding="utf-8"))["components"]:
            terms = " ".join(each.get("expression", "") for each in crate.get("licenses", ()))
            authors = re.sub(r" *<[^>]*>", "", crate.get("author", ""))
            lines.add(f"{crate['name']} {crate['version']}: {terms}. {authors}".rstrip())
    return "\n".join([*sorted(lines), "", LICENSE_TEXTS]) if lines else ""
