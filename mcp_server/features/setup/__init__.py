"""From the box to the first command: the first boot, Wi-Fi, and the way back in when the PIN is lost."""

from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.core.keeping import Keeping
from mcp_server.core.replies import Step
from mcp_server.core.ui.sections import Section
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.setup import pin_reset, progress, screenless, stages, wifi
from mcp_server.features.setup.progress import FIRST_BOOT, VIEW

FEATURE = Feature(
    Path(__file__).parent,
    tools=(
        *(stages.get_setup, progress.move_setup, stages.check_microphone, screenless.note_screen),
        *(wifi.get_wifi, wifi.scan_wifi, wifi.join_wifi, wifi.check_wifi, pin_reset.acknowledge_pin_reset),
    ),
    settings=(FIRST_BOOT,),
    sections=(
        Section(
            "Wi-Fi", "Which network Trivet joins.", card=wifi.VIEW, test=Step("check_wifi"), icon="cloud", order=78
        ),
        Section("Set-up", "The steps of the first boot.", (FIRST_BOOT,), card=VIEW, icon="check", order=95),
    ),
    menu=(MenuEntry("Wi-Fi", "cloud", wifi.VIEW), MenuEntry("Set-up", "check", VIEW)),
    takeover=lambda call: VIEW if progress.stage(call.db) else None,
    pinned=lambda call: [VIEW] if progress.stage(call.db) else [],  # which is how a phone comes by it
    alerts=lambda call: [*pin_reset.alerts(call), *screenless.alerts(call)],
    tick=screenless.tick,
    jobs=(wifi.ASKING,),
    keeping=Keeping(
        fleeting=("setup_watch", "pin_resets", "wifi_requests", "wifi_survey"), on_restore=[progress.on_restore]
    ),
)
