"""Lists the stop words of each language: those that say nothing about a text's subject."""

from functools import cache

_LISTS = {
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
    "Danish": """af at blev de den der det en er et for fra har hvad hvem hvor hvornår i ikke kan
        med men og om på skal som til var ved vi""",
    "Norwegian": """at av ble de den det en er et for fra har hva hvem hvor i ikke kan med men når
        og om på skal som til var ved vi å""",
    "Czech": """a ale bude by byl byla bylo co do i jak jako je jsou k kde kdo kdy která které který
        na nebo o od po pro při s se si to u v ve z za že""",
}
# Sounds that people make while they think, as transcripts spell them.
FILLER_WORDS = frozenset("um uh er erm hmm mm yeah yep okay oh ah alright gonna kinda".split())  # noqa: SIM905


@cache
def stop_words(language: str | None) -> frozenset[str]:
    """Returns the words to ignore in a text of this language.

    The English ones are always included: a question, or a small model's answer, may be in English
    whatever the document's language is.
    """
    return FILLER_WORDS.union(_LISTS["English"].split(), _LISTS.get(language or "", "").split())
