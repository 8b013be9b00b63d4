import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from mlsteps import RBFClassifier, explore, plot

X = np.array([[-2.0, -1], [2, -1], [0, 2]])


@pytest.mark.parametrize("classes", [2, 3])
@pytest.mark.parametrize("model", [RBFClassifier(X, 1.5), DecisionTreeClassifier(random_state=0)])
def test_each_region_has_the_colour_of_the_class_predicted_there(model, classes, pixels):
    model.fit(X[:classes], ["a", "b", "c"][:classes])

    def draw(ax):
        plot.regions(ax, model)  # before anything has set the limits
        plot.points(ax, 1.5 * X)

    figure = explore(draw)
    picture = pixels(figure.set().picture)
    for x in X:
        across, up = figure.drawing.canvas.axes.transData.transform(x).astype(int)
        strongest = picture[-up, across].argmax()  # red, green or blue
        assert strongest == {"a": 2, "b": 0, "c": 1}[model.predict([x])[0]]


def test_a_contour_lies_where_the_function_has_that_level(pixels):
    def draw(ax):
        plot.contours(ax, lambda w: w[:, 0] ** 2 + 4 * w[:, 1] ** 2, levels=[4, 1000])
        plot.plane(ax, (-3, 3), (-2, 2))
        ax.axis("off")

    figure = explore(draw)
    picture = pixels(figure.set().picture)
    rows, columns = np.nonzero(picture.max(axis=2) < 200)
    places = np.column_stack([columns + 0.5, len(picture) - rows - 0.5])
    w = figure.drawing.canvas.axes.transData.inverted().transform(places)
    assert len(w) > 100
    np.testing.assert_allclose(w**2 @ [1, 4], 4, atol=0.15)


def test_classes_differ_in_marker_as_well_as_colour():
    lines = explore(lambda ax: plot.points(ax, X, [2, 0, 1])).drawing.canvas.axes.lines
    assert [line.get_label() for line in lines] == ["class 0", "class 1", "class 2"]
    assert len({line.get_marker() for line in lines}) == 3
    assert lines[0].get_xydata().tolist() == [[2, -1]]


def test_a_function_of_the_wrong_shape_is_named():
    assert "a value for each" in explore(lambda ax: plot.scores(ax, lambda X: X)).frame.error
