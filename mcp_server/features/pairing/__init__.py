"""How the owner is known: by the PIN in the kitchen, and by a paired phone anywhere in the house."""

from pathlib import Path

from mcp_server.core.feature import Feature
from mcp_server.core.keeping import Keeping
from mcp_server.core.replies import Step
from mcp_server.core.ui.sections import Section
from mcp_server.core.ui.tiles import MenuEntry
from mcp_server.features.pairing import invitation, tools
from mcp_server.features.pairing.addresses import PHONE_ADDRESS, PHONE_HTTPS_PORT
from mcp_server.features.pairing.pins import SPOKEN_PIN, enter_pin, remove_pin, set_pin

CHECK = Step("check_network")

FEATURE = Feature(
    Path(__file__).parent,
    tools=(
        *(enter_pin, set_pin, remove_pin),
        *(tools.get_phones, tools.invite_phone, tools.cancel_invitation, tools.revoke_phone, tools.check_network),
    ),
    settings=(PHONE_ADDRESS, PHONE_HTTPS_PORT),
    sections=(
        Section(
            "Phones and PIN", "A paired phone can do everything.", card=tools.VIEW, test=CHECK, icon="phone", order=60
        ),
        Section("Network", settings=(PHONE_ADDRESS, PHONE_HTTPS_PORT), test=CHECK),
    ),
    readers={"pin": SPOKEN_PIN, "new_pin": SPOKEN_PIN},
    alerts=tools.alerts,
    pinned=lambda call: [tools.VIEW] if invitation.own(call) else [],
    menu=(MenuEntry("Phones", "phone", tools.VIEW),),
    tick=invitation.tick,
    keeping=Keeping(access=("phones", "pairing_addresses"), fleeting=("pairing_invitation",)),
)
