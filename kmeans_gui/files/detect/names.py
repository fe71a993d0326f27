"""What a column's name says about it. The values must bear any of this out."""

import re
from collections.abc import Callable

from kmeans_gui.table.column_names import is_money, plain

# In a phrase such as "price per SKU", the last word is not what is in the cells.
_PHRASE = r"\b(per|the|to|in|by)\b"


def _has(pattern: str, unless: str = r"(?!)") -> Callable[[str], bool]:
    """A test of a name, which is matched as lower-case words with single spaces."""
    wanted, barred = re.compile(pattern), re.compile(unless)
    return lambda name: bool(wanted.search(words := plain(name))) and not barred.search(words)


def _is(pattern: str, unless: str = r"(?!)") -> Callable[[str], bool]:
    return _has(f"^({pattern})$", unless)


is_identifier = _has(
    r"\b(id|ids|uid|uuid|(?<!of )code|zip|zipcode|postcode|postal|plz|sku|isbn|ean|ssn|iban|fips"
    r"|barcode|identifier)( no| number)?$|^id\b|^(rowid|rownames|row names|unnamed \d+)$"
    r"|^index level|[^\x00-\x7f]id$|(编号|序号|学号|工号|代码|编码|邮编|账号|卡号|单号|证号)$"
    r"|^id(number|num|no)$",
    unless=_PHRASE,
)
may_be_identifier = _has(
    r" number$|\b(no|nr|key|serial|account|ref)$|(nummer|\w{4}nr)$|^(index|row)$"
    r"|^(case|cust|customer|emp|employee|hh|item|order|patient|person|pt|resp|row|student|subj"
    r"|subject|user|[cpsu])(id|num)$"
    r"|^(invoice|order|customer|client|user|member|respondent|patient)$"
)
is_place_code = _has(r"zip|post|plz|fips|phone|\btel\b|mobile|fax|邮编|电话|手机|\bcode$")
is_phone = _has(r"\b(phone|telephone|tel|mobile|fax)( no| number)?$|电话|手机")
is_dated = _has(
    r"\b(date|datetime|timestamp|dob|datum|joined|created|updated|born|birthday|signup)\b"
    r"|ed (at|on)$|日期",
    unless=r"\b(per|to|by)\b",
)
is_period = _is(r"(\w+ )?(time|month|period)|时间|月份?")
is_birth = _has(r"\b(dob|born|birth\w*)\b|geburt|生日|出生")
is_year = _is(
    r"(\w+ )?(year|yr)( of \w+| built| founded| sold| remod.*)?|\w*jahr|année|built|born|founded"
    r"|season|vintage|yob|.*年[份度]?",
    unless=r"\b(per|pro|a|last|this|prior|previous|next|hours|days)\b|^vorjahr|[上去今每前本]年",
)
is_row = _is(r"(obs|observation|case|subject|sample|point|object|item|individual)s?|样本点?|样品")
is_coordinate = _is(r"[a-z] ?\d*|(.* )?[xy]( .*)?|time|.*坐标")  # these may well run 1, 2, 3
is_class = _is(r"(\w+ )?(class|label|target)|outcome|diagnosis|churn(ed)?|attrition|类别|标签")
is_kind = _is(
    r"(\w+ )?(category|type|kind|group|region|channel|segment|zone|district|state|province|county"
    r"|country|city|branch|department|status|sex|gender|race|ethnicity|occupation|origin|species)"
    r"|store|station|site|batch|lot|machine|operator|treatment|diet"
    r"|(\d+ )?.{0,3}(类型|地区|区域|渠道|性别|省份|部门|职业|专业|班级)",
    unless=_PHRASE,
)
is_weight = _has(r"weight|\bwe?g?ht\b|\bwt|wg?t$|权重|权数")
is_sampling_weight = _has(r"f(ina|n)l ?wgt|(sampling|survey) weight|权数")
is_earlier_result = _has(r"\bclusters?\b(?! size| count)|^qcl \d|^簇|聚类")
# What survey tools add to their exports. One such name means little, but several mark an export.
is_bookkeeping = _is(
    r"(start|end|recorded|submit) ?date|status|ip ?address|progress|duration( in seconds)?|finished"
    r"|response id|location (lat|long)itude|distribution channel|user language|external reference"
    r"|(respondent|collector) id|lastpage|startlanguage|seed|(start|completion|submission) time"
    r"|.* (first click|last click|page submit|click count|recaptcha score)"
)
_is_other_amount = _has(
    r"\b(quantity|qty|units|price|fee|cost|rent|profit|balance"
    r"|shipping|discount|change|adjustment|returns?)\b|[数销]量|价|费|余额|利润|积分"
    r"|preis|umsatz|kosten|betrag|konto|saldo|menge"
)


def is_amount(name: str) -> bool:
    return is_money(name) or _is_other_amount(name)
