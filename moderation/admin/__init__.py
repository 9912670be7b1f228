"""The admin, made for a volunteer moderator. It lists these things and no others."""

from accounts.models import Ban, User
from games.models import DailyDeal, Game, Race, Report, Result
from moderation.admin.clubs import ClubAdmin, MemberAdmin
from moderation.admin.dailies import DailyAdmin
from moderation.admin.decisions import AppealAdmin, DecisionAdmin
from moderation.admin.events import EventAdmin
from moderation.admin.moderation_site import ModerationSite
from moderation.admin.players import BanAdmin, PlayerAdmin
from moderation.admin.races import RaceAdmin
from moderation.admin.reports import ReportAdmin
from moderation.admin.results import GameAdmin, ResultAdmin
from moderation.models import Appeal, Decision
from social.events.models import Event
from social.models import Club, Member

site = ModerationSite()
site.register(Report, ReportAdmin)
site.register(Decision, DecisionAdmin)
site.register(Appeal, AppealAdmin)
site.register(User, PlayerAdmin)
site.register(Ban, BanAdmin)
site.register(Result, ResultAdmin)
site.register(Game, GameAdmin)
site.register(Race, RaceAdmin)
site.register(Club, ClubAdmin)
site.register(Member, MemberAdmin)
site.register(Event, EventAdmin)
site.register(DailyDeal, DailyAdmin)
