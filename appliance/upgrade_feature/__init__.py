"""Upgrading from a phone. A feature like any other, but only the image and the installer have it."""

from importlib.metadata import version
from pathlib import Path

from appliance.errors import CommandError
from appliance.releases.release import Release
from appliance.releases.upgrade import upgrade, upgrade_status
from mcp_server.core.call import Call, Commit, Errand
from mcp_server.core.callers import OWNER_ONLY
from mcp_server.core.feature import Feature
from mcp_server.core.replies import Refusal, Reply, Step, sentences
from mcp_server.core.tools import Name, Text, tool
from mcp_server.core.transfers import Transfers
from mcp_server.core.ui.sections import Section

VIEW = Step("get_release")


@tool("Release", "reads", card="upgrade", roles=OWNER_ONLY)
def get_release(call: Call) -> Reply:
    """Which release is running, and how the last upgrade went."""
    running, last = Release.running(), upgrade_status()
    name = running.name if running else version("trivet")
    return Reply(sentences(f"This is release {name}.", last), {"release": name, "last_upgrade": last})


@tool("Upgrade", "changes", card="upgrade", roles=OWNER_ONLY)
async def install_release(errand: Errand, file: Name, sha256: Text) -> Commit:
    """Check a release file, and restart to try it. If it does not work, the release and the data are put back.

    Args:
        file: The ticket of a file that a phone has sent.
        sha256: Its checksum, or all that its .sha256 file holds.
    """
    path = await errand.transact(lambda call: Transfers.of(call).arrived(file))
    try:
        release = await upgrade(path, sha256)
    except CommandError as error:
        raise Refusal(str(error)) from None
    finally:
        path.unlink(missing_ok=True)  # the card has room for few of these
    speech = f"Restarting to try release {release.name}. That takes a few minutes."
    return lambda call: Reply(speech, view=VIEW, undo="impossible")


FEATURE = Feature(
    Path(__file__).parent,
    tools=(get_release, install_release),
    sections=(Section("Upgrade", "Install a newer release from its file.", card=VIEW, icon="sliders", order=92),),
)
