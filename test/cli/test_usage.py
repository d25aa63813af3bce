"""Help, version and mistakes on the command line."""
import re


def test_the_version_is_the_librarys(polyelicit):
    assert re.fullmatch(r"polyelicit \d+\.\d+\.\d+\n", polyelicit("--version").stdout)


def test_without_a_known_command_it_points_to_the_help(refusal):
    assert "Usage:" in refusal()
    assert 'no command "as\ufffd[2Jk"' in refusal("as\x1b[2Jk")
