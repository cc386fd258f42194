import pytest
import requests


@pytest.fixture
def http():
    """Ignores proxy variables, so that requests stay on the loopback."""
    with requests.Session() as session:
        session.trust_env = False
        yield session
