"""What the static pages say. They run before Python or without it, so they carry every language."""

from collections.abc import Mapping

from moderator_app.text import LANGUAGES, Text, _, speaking

SHELL = {
    "tagline": _("Lead a hidden-role game from your phone."),
    "starting": _("Setting the table…"),
    "downloading": _("Downloading, only this once: {done} of {total} MB"),
    "stuck": _("If nothing happens, JavaScript is off or this browser is too old."),
    "updating": _("Updating…"),
    "ready": _(
        "Ready for use offline. Add it to your home screen, and open it from there once before you go."
    ),
    "installed": _("Ready for use offline."),
    "update": _("A new version is ready."),
    "notUpdated": _("The new version could not start, so you keep this one."),
    "takeUpdate": _("Update now"),
    "insecure": _(
        "This address is not secure, so the browser will not run Moderator here. Open it with https://."
    ),
    "lacking": _("This browser cannot run Moderator: it lacks {what}. Update it, or leave private browsing."),
    "elsewhere": _("Moderator is open in another tab. Only one tab at a time can lead."),
    "takeOver": _("Use it here"),
    "unreachable": _("The download stopped. Check the connection and try again: what has arrived is kept."),
    "noRoom": _("This phone has no room for Moderator. Free some space and try again."),
    "refused": _("This browser lets Moderator store nothing. Allow site data, or leave private browsing."),
    "broken": _("Moderator has stopped. Your games are saved up to the last step."),
    "retry": _("Try again"),
    "rescue": _("Save a backup"),
    "tapFull": _("That tap was not saved: this phone’s storage is full. Free some space, then tap again."),
    "tapRefused": _("That tap was not saved: the browser refused to store it. Tap again."),
    "close": _("Close"),
}

CARD = {
    "title": _("Your card"),
    "hold": _("Hold to see your card"),
    "toggle": _("Show without holding"),
    "keep": _("Keep this tab open to look again. The website never sees your card."),
    "deal": _("Deal {mark}", mark="{mark}"),
    "undated": _("From an earlier version. Ask the leader if this deal is still being played."),
    "replaced": _("This is an old card: you have scanned another since."),
    "offline": _("The card could not be fetched. Check your signal, and reload this page."),
    "missing": _("There is no card here. Scan your code on the leader’s phone again."),
    "old": _("This browser is too old to open the card. Ask the leader to pass you their phone."),
}


def in_every_language(words: Mapping[str, Text]) -> dict[str, dict[str, str]]:
    worded = {}
    for code in LANGUAGES:
        with speaking(code):
            worded[code] = {name: str(text) for name, text in words.items()}
    return worded
