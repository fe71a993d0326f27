"""What a column's name says about it. The values must bear any of this out."""

import re

from kmeans_gui.table.column_names import is_money, plain

# Names are matched as lower-case words with single spaces.
_IDENTIFIER = re.compile(
    r"\b(id|ids|uid|uuid|(?<!of )code|zip|zipcode|postcode|postal|plz|sku|isbn|ean|ssn|iban|fips"
    r"|barcode|identifier)( no| number)?$|^id\b|^(rowid|rownames|row names|unnamed \d+)$"
    r"|^index level|[^\x00-\x7f]id$|(编号|序号|学号|工号|代码|编码|邮编|账号|卡号|单号|证号)$"
    r"|^id(number|num|no)$"
)
_IF_DISTINCT = re.compile(
    r"\b(no|nr|number|key|serial|account|ref)$|(nummer|num)$|^(index|row)$"
    r"|\w{3}(?<!pa|gr|ac|al|um|ip|lu|ol|qu|ov|ap|br|er|ro|am)id$"  # caseid, but not unpaid or lipid
)
_PLACE_CODE = re.compile(r"zip|post|plz|fips|phone|\btel\b|mobile|fax|邮编|电话|手机|\bcode$")
_PHONE = re.compile(r"\b(phone|telephone|tel|mobile|fax)( no| number)?$|电话|手机")
_DATED = re.compile(
    r"\b(date|datetime|timestamp|time|dob|datum|day|month|period|joined|created|updated|born"
    r"|birthday|signup|since|start|end|at|on)\b|日期|时间"
)
_YEAR = re.compile(r"\b(year|yr|jahr|année)\b|年份?$|年度")
_ROW = re.compile(
    r"(obs|observation|case|subject|sample|point|object|item|individual)s?|样本点?|样品"
)
_COORDINATE = re.compile(r"[a-z] ?\d*|(.* )?[xy]( .*)?|time|.*坐标")
_CLASS = re.compile(r"(\w+ )?(class|label|target)|outcome|diagnosis|churn(ed)?|attrition|类别|标签")
_KIND = re.compile(
    r"(\w+ )?(category|type|kind|group|region|channel|segment|zone|district|state|province|county"
    r"|country|city|branch|department|status|sex|gender|race|ethnicity|occupation|origin|species)"
    r"|store|station|site|batch|lot|machine|operator|treatment|diet"
    r"|(\d+ )?.{0,3}(类型|地区|区域|渠道|性别|省份|部门|职业|专业|班级)"
)
_ENTITY = re.compile(
    r"invoice|order|account|customer|client|user|member|respondent|patient|[a-z]id"
)
_OTHER_AMOUNT = re.compile(
    r"\b(quantity|qty|units|price|fee|cost|rent|profit|balance"
    r"|shipping|discount|change|adjustment|returns?)\b|数量|价|费|余额|利润"
)
_WEIGHT = re.compile(r"weight|\bwe?g?ht\b|\bwt|wt$")
_SAMPLING_WEIGHT = re.compile(r"wgt$|^wgt|(sampl\w+|survey|case|person|final) weight|权重|权数")
_EARLIER_RESULT = re.compile(r"\bclusters?\b(?! size| count)|^qcl \d|^簇|聚类")
# What survey tools and statistics packages add to their exports.
_BOOKKEEPING = re.compile(
    r"(start|end|recorded|submit) ?date|status|ip ?address|progress|duration( in seconds)?|finished"
    r"|response id|location (lat|long)itude|distribution channel|user language|external reference"
    r"|(respondent|collector) id|lastpage|startlanguage|seed|(start|completion) time"
    r"|.* (first click|last click|page submit|click count|recaptcha score)"
)
# In a phrase such as "price per SKU", the last word is not what is in the cells.
_PHRASE = re.compile(r"\b(per|the|to|in|by)\b")


def is_identifier(name: str) -> bool:
    return bool(_IDENTIFIER.search(plain(name))) and not _PHRASE.search(plain(name))


def is_identifier_if_distinct(name: str) -> bool:
    return bool(_IF_DISTINCT.search(plain(name)))


def is_place_code(name: str) -> bool:
    return bool(_PLACE_CODE.search(plain(name)))


def is_phone(name: str) -> bool:
    return bool(_PHONE.search(plain(name)))


def is_dated(name: str) -> bool:
    return bool(_DATED.search(plain(name))) and not re.search(r"\b(per|to|by)\b", plain(name))


def is_year(name: str) -> bool:
    return bool(_YEAR.search(plain(name))) and not re.search(r"\b(per|a|last)\b", plain(name))


def is_row(name: str) -> bool:
    return bool(_ROW.fullmatch(plain(name)))


def is_coordinate(name: str) -> bool:
    """As an exercise names its columns, which may well run 1, 2, 3."""
    return bool(_COORDINATE.fullmatch(plain(name)))


def is_class(name: str) -> bool:
    return bool(_CLASS.fullmatch(plain(name)))


def is_kind(name: str) -> bool:
    return bool(_KIND.fullmatch(plain(name))) and not _PHRASE.search(plain(name))


def is_entity(name: str) -> bool:
    return bool(_ENTITY.fullmatch(plain(name)))


def is_amount(name: str) -> bool:
    return is_money(name) or bool(_OTHER_AMOUNT.search(plain(name)))


def is_sampling_weight(name: str) -> bool:
    return bool(_SAMPLING_WEIGHT.search(plain(name)))


def is_weight(name: str) -> bool:
    return bool(_WEIGHT.search(plain(name)))


def is_earlier_result(name: str) -> bool:
    return bool(_EARLIER_RESULT.search(plain(name)))


def is_bookkeeping(name: str) -> bool:
    """Such a name alone means little, but several of them mark an export."""
    return bool(_BOOKKEEPING.fullmatch(plain(name)))
