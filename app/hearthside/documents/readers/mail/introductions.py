"""Recognizes the lines with which mail programs introduce a quoted message."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hearthside.documents.readers.mail.dates import find_date

ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)*")
_LABELS = {
    label: role
    for role, labels in {
        "from": "from,von,de,da,van,fra,från,od,de la,mittente,expéditeur,nadawca,lähettäjä,"
        "feladó,kimden,gönderen,šalje,от,отправитель,від,από,差出人,发件人,寄件者,보낸 사람",
        "date": "sent,sent on,date,gesendet,datum,envoyé,envoyé le,enviado,enviado el,enviada,"
        "enviada em,fecha,data,inviato,verzonden,sendt,dato,skickat,wysłano,wysłane,odesláno,"
        "odoslané,dátum,trimis,lähetetty,päiväys,elküldve,tarih,gönderildi,отправлено,дата,"
        "надіслано,送信日時,日付,发送时间,日期,보낸 날짜",
        "subject": "subject,betreff,objet,sujet,asunto,assunto,oggetto,onderwerp,emne,ämne,temat,"
        "předmět,predmet,subiect,aihe,tárgy,konu,тема,θέμα,件名,主题,主旨,제목",
        "other": "to,cc,bcc,an,à,pour,para,a,aan,til,till,do,komu,către,vastaanottaja,címzett,kime,"
        "кому,копия,宛先,收件人,抄送,받는 사람,kopie,kopie (cc),copie à,kopi,kopia,dw,cci,cco,"
        "reply-to,antwort an,répondre à,importance,priorität,wichtigkeit,importancia,priorità,"
        "urgentie,attachments,anlagen,organization,when,where",
    }.items()
    for label in labels.split(",")
}
# Gmail marks bold with stars in plain text, and French has a space before the colon.
_FIELD = re.compile(r"\*?([^\W\d][\w ()-]{0,22}?) ?\*?[:：]\*?(?!//) ?(.*)")
_SENT = re.compile(r"\*?(?:sent|gesendet|envoyé|enviado|inviato|verzonden)\b", re.I)
_RULE = re.compile(r"\*?(?:[-_]{10,}|-{2,} ?[^-]{3,60}-{2,})\*?")
_WROTE = re.compile(
    r"\b(?:wrote|writes|schrieb|hat|geschrieben|a écrit|escribi[óo]|ha scritto|schreef|heeft|"
    r"het volgende|geschreven|escreveu|skrev|följande|følgende|kirjoitti|napisał(?:\(a\)|a)?|pisze|"
    r"naps?[aí]s?a?l(?:\(a\)|a)?|ezt írta|a scris|şunu yazdı|пишет|написал(?:\(а\)|а)?|"
    r"пользователь|użytkownik)(?!\w)|写道|寫道|のメール|님이 작성"
)
# What may stand before a date: "On Tue,", "Il giorno mar", "Am Di.,".
_LEAD = re.compile(r"\W*(?:[^\W\d]+ ){0,2}(?:[^\W\d][\w-]*\.?,? ?)?(?:d(?:en|\.) )?")
_ON_BEHALF = re.compile(r" (?:on behalf of|im auftrag von|de la part de|en nombre de) ", re.I)
_LONGEST_LINE = 300
MOST_LINES = 40


class Introduction(NamedTuple):
    line_count: int
    # As written: a name, an address or both.
    sender: str
    # In the ISO form, or empty.
    sent: str
    # Whether nobody would type it, so that it is believed with no quotation marks after it.
    is_certain: bool = True


def is_sender_label(line: str) -> bool:
    return _field(line)[0] == "from"


def header_block(lines: Sequence[str]) -> Introduction | None:
    """Recognizes "From: … Sent: … Subject: …" at the start of `lines`, with any rule above it."""
    has_rule = bool(_RULE.fullmatch(lines[0]))
    fields, count = _fields(lines, has_rule)
    given = dict(fields)
    if not fields or fields[0][0] == "other":
        return None
    if fields[0][0] == "unknown":
        # In a language that is not listed, the sender comes first and the date second.
        if len(fields) < 3 or "from" in given or not ADDRESS.search(fields[0][1]):
            return None
        date = find_date(fields[1][1])
        return Introduction(count, fields[0][1], date.iso) if date and date.has_time else None
    sender, sent = given.get("from", ""), given.get("date", "")
    has_address, has_subject = bool(ADDRESS.search(sender)), "subject" in given
    # A journey has From, To and Date too, and a typed memo also a Subject. Neither says "Sent".
    says_sent = any(_SENT.match(line) for line in lines[:count])
    signs = (
        has_rule
        + has_address
        + has_subject
        + says_sent
        + bool(re.search(r"\d(:| ?h ?)\d\d| \d\d?\.\d\d$", sent))
    )
    is_mail = has_subject or has_address or says_sent
    if sender and is_mail and signs >= (2 if sent else 3):
        date = find_date(sent)
        # As with any email, it is from whoever a list or an assistant sent it for.
        return Introduction(count, _ON_BEHALF.split(sender)[-1], date.iso if date else "")
    return None


def _fields(lines: Sequence[str], has_rule: bool) -> tuple[list[tuple[str, str]], int]:
    """Returns each field's role and value, and how many lines they take."""
    fields: list[tuple[str, str]] = []
    count = 0
    for at in range(has_rule, len(lines)):
        role, value = _field(lines[at])
        roles = {each for each, _ in fields}
        if not lines[at]:
            # Some programs leave a blank line after each field.
            if "unknown" in roles or {"from", "date", "subject"} <= roles:
                break
        elif role in roles - {"other", "unknown"} or not (fields or role):
            break
        elif role:
            if role == "unknown" and not (fields or has_rule):
                break
            fields.append((role, value))
            # A label that is not known may be the body's, unless a known one follows it.
            if role != "unknown" or fields[0][0] == "unknown":
                count = at + 1
        elif len(lines[at - 1]) > 30 and not {"from", "date", "subject", "other"} <= roles:
            fields[-1] = fields[-1][0], f"{fields[-1][1]} {value}"  # It is wrapped.
        elif not (lines[at - 1] and re.search("[@;]", value)):  # So are long lists of people.
            break
    return fields, count


def attribution(lines: Sequence[str]) -> Introduction | None:
    """Recognizes "On …, Ann wrote:" at the start of `lines`, which may be wrapped."""
    for count, last in enumerate(lines[:3], 1):
        # A later line with a date is an attribution by itself, and this one the writer's own.
        if not last or (count > 1 and (len(lines[0]) < 30 or _has_own_date(lines, count))):
            break
        text = " ".join(lines[:count])
        # Gmail once ended it with the address, but that may also be where it is wrapped.
        is_bare = count == 1 and text.endswith(">") and not any(lines[1:2])
        is_closed = is_bare or text.endswith((":", "：", "---"))
        if is_closed and len(text) <= _LONGEST_LINE:
            return _attribution(text.strip("-:： "), count)
    return None


def _has_own_date(lines: Sequence[str], count: int) -> bool:
    is_name_first = bool(ADDRESS.search(lines[0]) and _WROTE.search(lines[0]))
    return not is_name_first and not (find_date(lines[0]) and not find_date(lines[count - 1]))


def _attribution(text: str, count: int) -> Introduction | None:
    date, has_verb, has_address = find_date(text), _WROTE.search(text), ADDRESS.search(text)
    if not (has_verb or (date and has_address and text.endswith(">", 0, has_address.end() + 1))):
        return None
    if count > 1 and not (has_address or (date and date.has_time)):
        return None  # The first line may be the writer's own.
    before, after = (text[: date.start], text[date.end :]) if date else (text, "")
    sender = _person(after)
    if not sender or ADDRESS.search(before) or _WROTE.search(before):
        # The name comes first, so whatever sentence this is must begin with it.
        sender = _person(before) if has_verb else ""
        words = display_name(sender).split()
        is_name = 0 < len(words) < 6 and not any(w[0].islower() for w in (words[0], words[-1]))
        if not (is_name or (has_address and len(words) < 5 and not re.search("[,!?]", sender))):
            return None
    elif not _LEAD.fullmatch(before) or len(display_name(sender).split()) > 8:
        return None
    is_certain = bool(has_verb and date and date.has_time)
    return Introduction(count, sender, date.iso if date else "", is_certain)


def _person(text: str) -> str:
    """Takes the sender out of the words on one side of an attribution's date."""
    pieces = (each.strip(" ,.、:") for each in _WROTE.split(text))
    person = next((each for each in pieces if re.search(r"\w\w", each)), "")
    if closed := re.match(r".*@\S*\s?[>\])]", person):
        # Where no verb is known, the small words before a name are taken for one.
        name = re.search(r"""(?<!\S)["'«„]?[^\Wa-zß-ÿа-я]""", closed[0].partition("<")[0])
        return closed[0][name.start() if name and not _WROTE.search(text) else 0 :]
    return person


def display_name(sender: str) -> str:
    """Returns the name in "Ann Lee <ann@example.com>", or the address if there is no name."""
    address = ADDRESS.search(sender := sender[:_LONGEST_LINE])
    name = re.sub(r"[<\[].*|\(?[^\s(]*@\S*", "", sender).strip(" \t\"'«»„“”*,;")
    return " ".join(name.split()) or (address[0].strip("'") if address else "")


def _field(line: str) -> tuple[str, str]:
    found = _FIELD.match(line)
    return (_LABELS.get(found[1].lower(), "unknown"), found[2]) if found else ("", line)
