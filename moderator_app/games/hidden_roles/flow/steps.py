"""The steps of a game, as `<main data-step>` names them."""

from enum import StrEnum


class Step(StrEnum):
    DEALT = "dealt"
    MEET = "meet"
    LINK = "link"
    DISCUSS = "discuss"
    VOTE = "vote"
    TIE = "tie"
    VERDICT = "verdict"
    SHOT = "shot"
    AFTERMATH = "aftermath"
    SUCCESSION = "succession"
    NIGHT = "night"
    PICK = "pick"
    ANSWER = "answer"
    MORNING = "morning"
    OVER = "over"


BEFORE_PLAY = (Step.DEALT, Step.MEET, Step.LINK)
DEBATE = (Step.DISCUSS, Step.VOTE, Step.TIE)
# The steps at which a day's or a night's leavers are the news.
NEWS = (Step.VERDICT, Step.MORNING, Step.SHOT, Step.AFTERMATH, Step.SUCCESSION)
