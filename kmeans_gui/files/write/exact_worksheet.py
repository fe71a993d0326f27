"""A worksheet that loses no digit. It overrides a private method, which a test watches over."""

from typing import Any

from xlsxwriter.worksheet import Worksheet

_ERRORS = ("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!")


class ExactWorksheet(Worksheet):
    def write_any_error(self, row: int, column: int, error: str, _: None) -> None:
        """Newer kinds, such as #SPILL!, cannot stand without their formula."""
        (self.write_error if error in _ERRORS else self.write_string)(row, column, error)

    def _xml_number_element(self, number: float, attributes: list[tuple[str, Any]]) -> None:
        """XlsxWriter writes sixteen digits, which is one too few for some numbers."""
        facts = "".join([f' {key}="{fact}"' for key, fact in attributes])
        self.fh.write(f"<c{facts}><v>{repr(number).removesuffix('.0')}</v></c>")
