"""A result's model as a spreadsheet formula. An error value stands where SQL has NULL."""

from sqlglot import exp
from xlsxwriter.utility import xl_col_to_name

from kmeans_gui.files.write.model_tree import cluster_of
from kmeans_gui.files.write.nodes import Node
from kmeans_gui.results.result import Result
from kmeans_gui.text.message import Problem

LETTERS, NESTING = 8192, 60  # Excel's limits, less what encloses a chain of IF
_SIGNS = {
    exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Div: "/", exp.EQ: "=", exp.NEQ: "<>",
    exp.LT: "<", exp.LTE: "<=", exp.GT: ">", exp.GTE: ">=",
}  # fmt: skip
_FUNCTIONS: dict[type, str] = {
    exp.Abs: "ABS",
    exp.Sqrt: "SQRT",
    exp.Ln: "LN",
    exp.Pow: "POWER",
    exp.Coalesce: "IFERROR",
    exp.Least: "MIN",
    exp.Not: "NOT",
    exp.And: "AND",
    exp.Lower: "LOWER",
}


def formula_for(result: Result) -> str:
    cells = {c.name: f"${xl_col_to_name(at)}2" for at, c in enumerate(result.table.columns)}

    def write(node: Node) -> str:
        parts = node.iter_expressions()
        match node:
            case exp.Column():
                return f"IF(ISNUMBER({cells[node.name]}),{cells[node.name]},NA())"
            case exp.Trim():
                return f"TRIM({cells[node.this.this.name]})"
            case exp.Literal(is_string=True):
                return '"' + node.name.replace('"', '""') + '"'
            case exp.Literal():
                return f"{float(node.name):.15G}"
            case exp.Null():
                return "NA()"
            case exp.Paren():
                return f"({write(node.this)})"
            case exp.Neg():
                return f"-{write(node.this)}"
            case exp.Is():
                return f"ISERROR({write(node.this)})"
            case exp.Or():
                return f"IFERROR({write(node.this)},TRUE)"  # the other side only asks for a gap
            case exp.Nullif():
                value, code = map(write, parts)
                return f"IF({value}={code},NA(),{value})"
            case exp.DateDiff():
                latest, date = (cast.this for cast in (node.this, node.expression))
                return f"(DATE({latest.name.replace('-', ',')})-INT({write(date)}))"
            case exp.Case():
                return choice(node)
            case exp.Binary() if type(node) in _SIGNS:
                return _SIGNS[type(node)].join(map(write, parts))
        return f"{_FUNCTIONS[type(node)]}({','.join(map(write, parts))})"

    def choice(case: exp.Case) -> str:
        tests, values = (
            [write(each.args[part]) for each in case.args["ifs"]] for part in ("this", "true")
        )
        otherwise = write(case.args.get("default") or exp.Null())
        if case.this is None:
            if len(tests) > NESTING:
                raise _too_long()
            chain = "".join(
                f"IF({test},{value}," for test, value in zip(tests, values, strict=True)
            )
            return chain + otherwise + ")" * len(tests)
        pairs = ",".join(f"{test},{value}" for test, value in zip(tests, values, strict=True))
        return f"IFERROR(SWITCH({write(case.this)},{pairs}),{otherwise})"

    formula = f'=IFERROR({write(cluster_of(result))},"")'
    if len(formula) > LETTERS:
        raise _too_long()
    return formula


def _too_long() -> Problem:
    return Problem("The model does not fit in one cell. Use SQL, or Label new rows.")
