"""Where the screening of names departs from its library's lists. These lists are model-made."""


def _words(text: str) -> set[str]:
    return set(text.split())


# Abuse that the library lacks.
MORE = _words("""
    arse asshole bellend bigdick chink chinks cocksucker dickhead fag fags gook kkk kock kunt
    kys nazis nonce paedo pedo pikey prick retards shits sluts spastic spaz suckmy tranny
    twats wanker whore whores hltler fck fcuk fuk niga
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
# What is run together with a short word, which is too short to look for inside any other.
GLUED_ON = _words("""
    big boy boys face girl girls head hole ilike ilove lick little lord lover master mr my
    sex suck sucker sucks the ur xx you your youre
""")
# One of the first, and then one of the second, is refused.
HOSTILE = _words("""
    burn deathto dirty exterminate filthy gasthe gasall hate kill lynch
    dreckige drecks hasse todden totet vergast
    matar muerte odio sucio sucios
    mortaux tuer tuez
""")
PEOPLES = _words("""
    arabs asians blacks christians coon gays gypsies immigrants jew kike lesbians mexicans muslims
    whites women auslander jude moslems schwule turken gitanos judio moros negro arabes juif noirs
""")
SLOGANS = _words("""
    auslanderraus heil88 hh88 judenraus killurself killyourself salejuif salearabe whitepower
    fuckin fucker fuckyou suckmy
""")
# Top-level domains that are likelier to be a name, as in "sam.green".
SURNAME_ENDINGS = _words("""
    abbott bank berlin best black bo bond bosch case chase church day dupont faith fox ford ferrari
    gallo george glass gold green house hu hughes jo joy kim law leclerc li lincoln london love lu
    ma madrid man moe ng ngo norton ong page paris philips pohl read rich rogers schmidt schwarz
    sharp smart song suzuki vu walter wang weber weir
""")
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
    salopez salopes negerb negerl negerar negerd wankerr slutz cunterb
    snigger pornic porne porni pornp pornt porns pornc siriporn aporn iporn
""")
