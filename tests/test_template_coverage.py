"""The measure of which template lines are rendered."""

from jinja2 import Environment, FileSystemLoader

from tests.support.template_coverage import ENTERED, MarkBranches, every_branch


def test_it_names_the_branches_that_were_not_entered_and_changes_no_output(tmp_path):
    (tmp_path / "sample.html").write_text(
        "{% macro unused() %}!{% endmacro %}\n"
        "{% if broke %}Buy in\n{% else %}Bet{% endif %}\n"
        "{% for card in cards %}{{ card }}{% endfor %}"
    )
    environment = Environment(loader=FileSystemLoader(tmp_path), extensions=[MarkBranches])
    assert environment.get_template("sample.html").render(broke=False, cards="AK") == "\nBet\nAK"
    assert every_branch(tmp_path) - ENTERED == {"sample.html:1: macro", "sample.html:2: if"}
