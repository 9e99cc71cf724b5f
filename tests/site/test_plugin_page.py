import io
import zipfile
from dataclasses import replace

from diagnoser.knowledge.records import Count, PartResult, PluginMeasurement
from diagnoser.plugin.build import plugin_files
from diagnoser.site.build import project_inputs
from diagnoser.site.pages.plugin import generate


def test_the_download_is_the_plugin_and_the_table_is_the_labs(knowledge):
    counts = {"2.0.1": Count(0, 3), "2.1.9": Count(reason="no git"), "2.1.10": Count(3, 3), "2.1.11": Count(3, 3)}
    measured = (PluginMeasurement(version, "", (PartResult("a", "A part", n),)) for version, n in counts.items())
    knowledge = replace(knowledge, plugin_measured=tuple(measured))
    download, page = generate(project_inputs("", knowledge))
    archive = zipfile.ZipFile(io.BytesIO(download.content))
    assert {name: archive.read(name) for name in archive.namelist()} == plugin_files(knowledge)
    assert f'href="/{download.path}"' in page.markdown
    table = page.markdown.partition("\n| Part")[2]
    places = [table.index(text) for text in ("2.1.10 to 2.1.11", "2.1.9", "2.0.1", "Yes", "Not measured", "| No |")]
    assert places == sorted(places)
