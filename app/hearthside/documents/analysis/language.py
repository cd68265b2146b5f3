"""Which language a text is in, and the words that say nothing about its subject."""

import re
from collections import Counter

_FUNCTION_WORDS = {
    "English": """a about above after again against all also am an and any are as at be because been
        before being below between both but by can could did do does doing down during each few for
        from further had has have having he her here hers herself him himself his how however i if
        in into is it its itself just may me might more most much many must my no nor not now of off
        on once one only onto or other our ours out over own same shall she should so some such than
        that the their theirs them themselves then there these they this those though through thus
        to too under until up upon us very was we were what when where whether which while who whom
        whose why will with within without would yet you your don didn doesn isn wasn aren won ll re
        ve""",
    "German": """aber alle als am an auch auf aus bei bis das dass dem den der des die diese dieser
        dieses durch ein eine einem einen einer eines er es für gegen haben hat ich ihr ihre im in
        ist kann mit nach nicht noch nur oder sein seine sich sie sind so über um und unter vom von
        vor wann war was welche wenn wer werden wie wir wird wo wurde wurden zu zum zur""",
    "French": """à au aux avec ce ces cette combien comme dans de des du elle elles en est et été
        être il ils je la le les leur leurs mais ne nous on ont ou où par pas plus pour qu quand que
        quel quelle qui sa se sera ses son sont sur tout un une vous""",
    "Spanish": """al como con cuál cuándo cuánto de del el ella en entre es esta este está fue ha
        han la las le lo los más no para pero por que qué quién se ser será sin sobre son su sus
        también un una y ya""",
    "Italian": """al alla anche che chi come con da dal dei del della delle di è gli ha hanno il in
        la le lo ma nel nella non per più quale quando questa questo se si sono stato su sul tra un
        una""",
    "Portuguese": """ao aos as com como da das de do dos é ela ele em entre foi mais mas na nas não
        no nos os ou para pela pelo por qual quando que quem são se sem ser seu sua um uma""",
    "Dutch": """aan als bij dan dat de deze die dit door een en er heeft het hij hoe ik in is maar
        met naar niet nog of om ook op over te tot uit van voor wanneer was wat werd wie wij worden
        wordt zijn zij""",
    "Polish": """ale być był była czy dla do i jak jest jego już kiedy która które który na nie o od
        oraz po przez się są ta tak te tego ten to w we z za ze że""",
    "Swedish": """att av de den det en ett från för har hur i inte kan med men när och om på ska som
        till vad var vi är""",
    "Russian": """а без был была были было в во где для до его если же за и из или их к как когда
        кто мы на не но о об он она они от по при с со так то у что это""",
}
_WORDS = {name: frozenset(words.split()) for name, words in _FUNCTION_WORDS.items()}
# What people say while they think.
HESITATIONS = frozenset("um uh er erm hmm mm yeah yep okay oh ah alright gonna kinda".split())  # noqa: SIM905
# Kana before Chinese characters, which Japanese uses too.
_SCRIPTS = {
    "Japanese": re.compile("[\u3040-\u30ff]"),
    "Chinese": re.compile("[\u3400-\u9fff]"),
    "Korean": re.compile("[\uac00-\ud7af]"),
    "Arabic": re.compile("[\u0621-\u064a]"),
    "Hebrew": re.compile("[\u05d0-\u05ea]"),
    "Greek": re.compile("[\u0391-\u03c9]"),
    "Hindi": re.compile("[\u0905-\u0939]"),
    "Thai": re.compile("[\u0e01-\u0e2e]"),
}
# By their ISO 639-1 codes.
CODES = dict(
    zip(
        "en de fr es it pt nl pl sv ru ja zh ko ar he el hi th".split(),  # noqa: SIM905
        (*_FUNCTION_WORDS, *_SCRIPTS),
        strict=True,
    )
)
_LETTERS = re.compile(r"[^\W\d_]+")
# Prose has several times this share of function words; a table, or another language, has less.
_TELLING_SHARE = 0.08


def language_of(text: str) -> str | None:
    """Its name in English, or None if it is none that is known here."""
    words = _LETTERS.findall(text.casefold())
    letters = sum(map(len, words))
    for name, script in _SCRIPTS.items():
        if len(script.findall(text)) > letters * (0.1 if name == "Japanese" else 0.3):
            return name
    counts = Counter(words)
    hits = {name: sum(counts[word] for word in known) for name, known in _WORDS.items()}
    best = max(hits, key=hits.__getitem__)
    return best if hits[best] > len(words) * _TELLING_SHARE else None


def function_words(language: str | None) -> frozenset[str]:
    """English ones too: a question, or a small model's answer, may be in English regardless."""
    return _WORDS["English"] | HESITATIONS | _WORDS.get(language or "", frozenset())
