import nbformat
from nbclient import NotebookClient
from nbconvert import HTMLExporter

FIGURE = '''
def draw(ax, a):
    """A <b>bold</b> line."""
    ax.plot([0, a])
    return "<script>$5 or $6"
explore(draw, a=slider(0, 1))
'''
COUNT = """
gc.collect()
print(sum(type(it) is Figure for it in gc.get_objects()), len(widget._instances))
"""
IMPORTS = """
import gc
from ipywidgets.widgets import widget
from matplotlib.figure import Figure
from mlsteps import explore, slider
"""


def run(*sources):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(it) for it in sources])
    return NotebookClient(notebook, store_widget_state=False, timeout=120).execute()


def test_running_a_cell_again_replaces_its_figure():
    cells = run(IMPORTS, FIGURE, COUNT, FIGURE, FIGURE, COUNT, FIGURE + "# another", COUNT).cells
    once, thrice, two_cells = (cells[k].outputs[0].text.split() for k in (2, 5, 7))
    assert once == thrice
    assert (once[0], two_cells[0]) == ("1", "2")


def test_an_export_has_the_picture_and_its_description_as_text():
    page, _ = HTMLExporter().from_notebook_node(run(IMPORTS, FIGURE))
    assert page.count('src="data:image/png;base64,') == 1
    assert "A &lt;b&gt;bold&lt;/b&gt; line. Shown at a = 0. &lt;script&gt;$5 or $6" in page
