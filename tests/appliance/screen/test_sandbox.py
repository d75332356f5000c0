import pytest
from pydantic import ValidationError

from appliance.screen.sandbox import Declared


@pytest.mark.parametrize("domain", ["*", "https://a.example; script-src *", "https://a.example 'unsafe-eval'", "data:"])
def test_a_card_may_declare_only_origins(domain):
    with pytest.raises(ValidationError):
        Declared.model_validate({"resourceDomains": [domain]})
