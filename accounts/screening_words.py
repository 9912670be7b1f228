"""Where the screening of names departs from its library's lists. These lists are model-made."""


def _words(text: str) -> set[str]:
    return set(text.split())


# Abuse that the library lacks.
MORE = _words("""
    arse asshole bellend bigdick chink chinks cocksucker dickhead fag fags gook kkk kock kunt
    kys nazis nonce paedo pedo pikey prick retards shits sluts spastic spaz suckmy tranny
    twats wanker whore whores
    drecksau fickdich ficker fotzen huso missgeburt nutten scheiss spast spasti untermensch
    boludo chinga chingada chingar cojones joder maricones pelotudo pendeja pendejo polla putas
    puto sudaca zorra
    bamboula bicot bougnoule couille encule fdp nique ntm putes tafiole youpin
""")
# Refused even inside a longer word.
ANYWHERE = _words("""
    asshole bitch cocksuck cunt dildo faggot fuck hitler nigga nigger penis phuck porn
    pussy shit siegheil slut vagina wanker whore
    arschloch ficken fotze neger schlampe scheiss wichser
    cabron gilipolla hijodeputa maricon mierda
    connard encule putain salope
""")
NEVER_A_NAME = _words("asshole bitch cunt faggot fuck nigga nigger shit")
# In the library's lists, but real names, everyday words in one of the four languages, or mild.
INNOCENT = _words("""
    bitte bite bosser bourre bourree butt cailler con conne concha coon coons cumming dick dommes
    drague escort folle gerbe gerber gueule guro hoe hooker ische kimme lolita lummel martillo
    meuf mufti negro peter pis pipi pinche poof poon quim rosette santorum semen shota simp skeet
    snatch suck swinger tanche teuf trio trique twink twinkie veuve zizi bander bonze asno caca
    infierno heroina cornhole domination hardcore girlon tiedup bigblack playboy schiesser
    kike marica baiser ramoner troncher drogas maciza tushy mose vogeln xxx
""")
# A name with one of these in it is not refused for what lies inside that part.
INNOCENT_PARTS = _words("""
    scunthorpe penistone shita shito shitsu shiti kshit ashit ishit ushit oshit rshit slutsk
    snigger pornic porne porni pornp pornt porns pornc siriporn aporn iporn
""")
