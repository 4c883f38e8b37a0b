import pytest


@pytest.fixture(params=[2, 3], ids=["2D", "3D"])
def dimensions(request):
    return request.param
