import pytest

from tests.page.harness.browser import restart_serials
from tests.page.harness.interpreter import stop_pages


@pytest.fixture(autouse=True)
def independent_of_other_tests():
    restart_serials()
    yield
    stop_pages()
