import pytest

from appliance.cli import main
from tests.kit.fake_model import MODEL, fails

pytest_plugins = ["tests.kit.fake_model"]


@pytest.fixture
def doctor(tmp_path, capsys):
    return lambda: (main(["doctor", "--only", "language-model", "--home", str(tmp_path)]), capsys.readouterr().out)


def test_with_no_model_nothing_is_wrong_and_nova_is_offered(doctor):
    status, report = doctor()
    assert status == 0
    assert f"trivet settings set bedrock_model {MODEL}" in report


def test_credentials_region_and_model_are_each_checked(bedrock, doctor):
    status, report = doctor()
    assert status == 0
    assert report.splitlines()[:3] == [
        "ok    AWS credentials: keys (env).",
        "ok    AWS region: us-east-1.",
        f"ok    Bedrock model: {MODEL} answered in time.",
    ]


@pytest.mark.parametrize(
    ("variables", "fix"),
    [
        ({"AWS_ACCESS_KEY_ID": None, "AWS_SECRET_ACCESS_KEY": None}, "Set bedrock_api_key"),
        ({"AWS_DEFAULT_REGION": None}, "Set aws_region"),
        ({"TRIVET_AWS_PROFILE": "nobody"}, "nobody"),
        ({"TRIVET_BEDROCK_MODEL": None, "TRIVET_OPENAI_MODEL": "qwen3"}, "trivet settings set openai_url"),
    ],
)
def test_what_is_missing_is_named_with_its_fix_and_nothing_is_sent(bedrock, doctor, monkeypatch, variables, fix):
    for name, value in variables.items():
        monkeypatch.setenv(name, value) if value else monkeypatch.delenv(name)
    status, report = doctor()
    assert (status, bedrock.probes) == (1, [])
    assert fix in report


@pytest.mark.parametrize(
    ("engine", "answer", "fix"),
    [
        ("bedrock", 403, "bedrock:InvokeModelWithResponseStream"),
        ("bedrock", 400, "this region offers"),
        ("openai", 404, "openai_model names a model"),
    ],
)
def test_a_refusal_is_explained(request, doctor, engine, answer, fix):
    request.getfixturevalue(engine).probe_reply = fails(answer)
    status, report = doctor()
    assert status == 1
    assert fix in report
