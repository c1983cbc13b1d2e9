"""Words that stand around names in a paste. A name that is one of them is still offered for review."""

import re

_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# Said of somebody who is not playing, or may not be.
ABSENT = _set("""
    no not nope can't cant cannot won't out maybe declined absent away waitlist waiting reserve reserves sorry
    false нет не пас минус возможно может резерв запас
    nein nicht vielleicht abgesagt absagen warteliste quizás quizá ausente ausentes suplentes espera
    不来 不来了 不参加 请假 待定 候补
""")
# A calendar's or a call's note on somebody who is playing.
REMARKS = _set("""
    organizer organiser optional required accepted tentative host co cohost guest you me external
    he him she her they them организатор вы я гость organisator gastgeber organizador anfitrión tú 主持人 我
""")
_HEADINGS = _set("""
    name names surname first last full player players attendee attendees participant participants guests
    people members list roster team teams table group club crew squad party game games night evening meeting
    mafia werewolf bugfix seat invited invitees awaiting vote votes poll going coming playing attending rsvp
    confirmed total email phone timestamp status note notes cc bcc from to subject when where everyone
    friends signup sheet lineup
    имя имена фамилия фио игрок игроки участник участники участников гости список состав команда стол место
    игра игру мафия мафию вечер голос голоса голосов опрос идут всего итого кому друзья играют запись
    werwolf spieleabend runde dabei zusagen jugador jugadores partida juego noche mesa confirmados apuntados
    报名 狼人杀 人员 参加 群接龙
    spieler spielerinnen mitspieler teilnehmer teilnehmende teilnehmerliste namen vorname nachname gäste liste
    jugadoras participantes asistentes invitados nombre nombres apellido lista equipo
    joueurs joueuses invités nom noms prénom prénoms équipe giocatori partecipanti invitati nome nomi elenco
    jogadores convidados nomes spelers deelnemers naam spelare deltagare namn spillere deltagere deltakere
    navn pelaajat osallistujat nimi gracze uczestnicy imię imiona hráči účastníci jméno játékosok résztvevők
    név jucători participanți nume oyuncular katılımcılar isim isimler pemain peserta nama
    гравці учасники ім'я імена играчи участници παίκτες όνομα ονόματα שחקנים משתתפים שמות
    اللاعبون اللاعبين المشاركون الأسماء الاسم بازیکنان
    玩家 名单 名單 姓名 名字 参与者 參與者 成员 成員 接龙 参加者 名前 氏名 プレイヤー メンバー
    참가자 이름 플레이어 명단
""")
_DAYS = _set("""
    today tonight tomorrow yesterday monday tuesday wednesday thursday friday saturday sunday am pm
    сегодня завтра вчера понедельник вторник среда среду четверг пятница пятницу суббота субботу воскресенье
    heute montag dienstag mittwoch donnerstag freitag samstag sonntag uhr
    hoy mañana lunes martes miércoles jueves viernes sábado 今晚 明晚 今天 明天
""")
_TALK = _set("""
    yes yep yeah yup ok okay sure true in too also plus late later please thanks thank hi hello hey lol good
    great cool nice sounds count i i'm im i'll we we're us it it's is are was be who who's what how anyone
    this that there here at on for with if but or and my our your all others more see let's lets bring
    bringing reacted joined added left edited deleted message omitted mute muted unmute etc
    да ага ок тоже буду будет будут иду идёт идет приду придёт придет играю играет играем кто что мы меня
    плюс привет всем спасибо деле опоздаю опоздает позже ещё еще это на по за
    ich bin komme kommt auch später danke sí voy también apunto gracias
""")
_COMMON = ABSENT | REMARKS | _HEADINGS | _DAYS | _TALK
# Common words that are somebody's given name or surname too.
_ALSO_NAMES = _set(
    "he you to good who see nice cool more true no co on hi ok im in be my guest sunday monday mesa runde"
)
# Stand in lower case inside a name.
PARTICLES = _set("""
    van von der den de del della di da dos das du la le el al bin bint ibn ben ter ten af av zu of the
    jr sr фон де ван оглы кызы
""")


# Chinese has no spaces, so its words are looked for inside a run.
_CHINESE = re.compile(
    "|".join(sorted((word for word in _COMMON if re.fullmatch("[一-鿿]{2,}", word)), key=len, reverse=True))
)


def words_in(text: str) -> list[str]:
    return _WORD.findall(_CHINESE.sub(r" \g<0> ", text).casefold().replace("’", "'"))


def has_common_word(text: str) -> bool:
    words = words_in(text)
    common = _COMMON.intersection(words)
    full_name = text.istitle() and common <= _ALSO_NAMES and common < set(words) and "(" not in text
    return bool(common) and not full_name


def is_common(text: str) -> bool:
    """Whether it has words, and none that could be a name."""
    words = words_in(text)
    return has_common_word(text) and all(word in _COMMON or len(word) == 1 for word in words)


def names_an_occasion(text: str) -> bool:
    return not (_HEADINGS | _DAYS).isdisjoint(words_in(text))


def says_present(text: str) -> bool:
    return not (says_absent(text) or {"yes", "going", "in", "да"}.isdisjoint(words_in(text)))


def says_absent(text: str) -> bool:
    return not ABSENT.isdisjoint(words_in(text))
