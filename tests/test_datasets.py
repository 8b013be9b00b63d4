import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import load_iris

from mlsteps import datasets
from mlsteps.resources import DATASETS


def test_iris_is_the_corrected_table():
    X, t = datasets.iris()
    theirs = load_iris()
    assert_array_equal(X, theirs.data)
    assert_array_equal(t, theirs.target_names[theirs.target])


def test_engel_gives_the_known_regression_line():
    X, t = datasets.engel()
    assert X.shape == (235, 1)
    assert_allclose(np.polyfit(X[:, 0], t, 1), [0.4852, 147.4754], atol=1e-4)


@pytest.mark.parametrize("generate", [datasets.moons, datasets.wave])
def test_generators_follow_their_seed(generate):
    assert_array_equal(np.column_stack(generate(seed=3)), np.column_stack(generate(seed=3)))
    assert not np.array_equal(np.column_stack(generate(seed=3)), np.column_stack(generate(seed=4)))


def test_without_noise_the_generators_give_their_shapes():
    X, t = datasets.moons(31, noise=0)
    middles = np.where(t[:, None] == 0, [-0.5, -0.25], [0.5, 0.25])
    assert_allclose(np.linalg.norm(X - middles, axis=1), 1)
    X, t = datasets.wave(noise=0)
    assert_allclose(t, np.sin(X[:, 0]))


def test_every_file_has_its_origin_recorded():
    readme = (DATASETS / "README.md").read_text(encoding="utf-8")
    files = [path.name for path in DATASETS.glob("[!.]*") if path.name != "README.md"]
    assert files
    assert [name for name in files if f"`{name}`" not in readme] == []
