import io
import json
import shlex
import subprocess
import sys

import pytest

from service.commands.main import main
from service.commands.progress import spinner
from tests.processes import ROOT, clean_environment
from tests.support import DATA, FRAME_HEADERS, SEED, eventually
from wordlane.bowling.tiles import deal

CLEAN = str(DATA / "entries/clean.csv")


@pytest.fixture
def client(default_client):
    """The command runs with no settings, so it is compared with a service that has none."""
    return default_client


def score(capsysbinary, *arguments):
    main(["score", *arguments])
    return capsysbinary.readouterr().out


@pytest.mark.parametrize("format", ["json", "csv"])
def test_score_gives_what_the_api_gives(capsysbinary, client, format):
    flags = ["--seed", SEED, "--min-length", "3", "--deny", "jog,bow", "--duplicates", "last"]
    printed = score(capsysbinary, CLEAN, *flags, "--format", format)
    query = f"seed={SEED}&min_length=3&deny=jog,bow&duplicates=last&format={format}"
    answer = client.post(f"/v1/bowling/entries/import?{query}", data=(DATA / CLEAN).read_bytes())
    assert json.loads(printed) == answer.json if format == "json" else printed == answer.data


def test_the_table_shows_what_a_setter_checks(capsysbinary, tmp_path):
    file = tmp_path / "hand.csv"
    file.write_text('Player,Words,Score\n"\x1b[2J\nA",quiz the,99\nB,ziq\n')
    table = score(capsysbinary, str(file), "--cards", "qu,i,z,th,e").decode()
    for part in ("Best total: 36", "Id column: Player", "wrong claim", "'ziq' is not in the"):
        assert part in table
    assert "\x1b" not in table


@pytest.mark.parametrize(
    ("arguments", "settings", "said"),
    [
        (["score", "missing.csv", "--seed", SEED], {}, "missing.csv: No such file"),
        (["score", "LICENSE", "--seed", SEED], {}, "LICENSE: the file has no entries"),
        (["score", CLEAN, "--seed", SEED, "--id-column", "x"], {}, "give --id-column one"),
        (["score", CLEAN], {}, "neither --racks nor --seed"),
        (["score", CLEAN, "--racks", "abc"], {}, "--racks: has 1 item, needs 10"),
        (["score", CLEAN, "--cards", "a,b", "--min-length", "3"], {}, "not for quiddler"),
        (["score", CLEAN, "--seed", SEED, "--lexicon", "x"], {}, "letterpress, common, web2"),
        (["score", CLEAN, "--seed", SEED, "--explain", "nobody"], {}, "no entrant is named"),
        (["standings", CLEAN], {}, "clean.csv: the file is not a saved leaderboard"),
        (["serve", "--workers", "0"], {}, "--workers"),
        (["serve"], {"PORT": "http"}, "PORT"),
        (["serve"], {"WEB_CONCURRENCY": "many"}, "WEB_CONCURRENCY"),
        (["serve"], {"REDIS_URL": "http://:secret@127.0.0.1"}, "REDIS_URL"),
        (["serve"], {"REDIS_URL": "redis://127.0.0.1?protocol=9"}, "REDIS_URL"),
        (["serve"], {"WORDLANE_CACHE_TTL": "0"}, "WORDLANE_CACHE_TTL"),
        (["serve"], {"WORDLANE_API_KEYS": ","}, "WORDLANE_API_KEYS"),
        (["serve"], {"WORDLANE_RATE_LIMIT": "fast"}, "WORDLANE_RATE_LIMIT"),
        (["serve"], {"WORDLANE_TRUSTED_PROXIES": "-1"}, "WORDLANE_TRUSTED_PROXIES"),
        (["serve"], {"WORDLANE_CORS_ORIGINS": "example.org"}, "WORDLANE_CORS_ORIGINS"),
        (["serve"], {"WORDLANE_LEXICON_DIR": "missing"}, "WORDLANE_LEXICON_DIR"),
        (["serve"], {"WORDLANE_DEFAULT_LEXICON": "missing"}, "WORDLANE_DEFAULT_LEXICON"),
    ],
)
@pytest.mark.slow
def test_a_failure_is_one_line_that_names_the_cause(arguments, settings, said):
    done = subprocess.run(
        [sys.executable, "-m", "service", *arguments],
        env=clean_environment(**settings),
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert said in done.stderr
    assert "secret" not in done.stderr


def test_serve_stops_with_one_line_on_windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(SystemExit, match=r"^wordlane: serve needs Linux, macOS or WSL.*$"):
        main(["serve"])


def run(capsys, line, *more):
    main([*shlex.split(line), *map(str, more)])
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("deal", "give --seed, --racks or --prefix"),
        ("deal --sead a", "unrecognized arguments: --sead a"),
        ("deal --seed a --strikes 1", "--strikes is not for one board"),
        ("deal --prefix a --spares 5-3", "--spares: is '5-3', needs"),
        pytest.param(
            "deal --prefix a --strikes 10", "go on with --start 2001", marks=pytest.mark.slow
        ),
        ("deal --prefix a --limit 2 -o a.png", "-o draws one board"),
        ("deal --seed a --hide cat,xqz", "--hide: has 'xqz'"),
        ("deal --seed a -o a.gif", ".png, .svg or .txt"),
        ("deal --seed a -o missing/a.svg", "missing/a.svg: No such file"),
        ("deal --seed a -o a.png --title 週", "--title: has '週'"),
        ("solve", "give a rack"),
        ("solve abc", "the rack has 3 tiles, needs 10"),
        ("solve --cards a,b,c,d,e,f,g,h,i,j,k", "or 3 to 11 with --must-discard"),
        ("deal --seed a --hide xqz", "; --allow would accept it"),
        ("solve jeggatcnoo --seed a", "--seed is not for one rack"),
        ("solve --cards a,ch", "--cards: card 2 'ch' is no card"),
        ("solve --piles l,q,o,x", "--piles: has 1, needs 8"),
        ("solve --piles 'a b c,ch d e f g h'", "--piles: pile 3: 'ch' is no card"),
        ("solve --piles 'a b c,d,e d e f g h'", "--piles: pile 3: has 3 cards"),
        ("solve --game solitaire --seed a --min-length 3", "--min-length is not for solitaire"),
        ("standings a.csv --best 0", "--best: is 0"),
        ("standings", "required: FILE"),
        ("deal --seed a --worksheet", "needs a file"),
    ],
)
def test_a_bad_flag_is_one_line(capsys, monkeypatch, tmp_path, line, said):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit) as stop:
        run(capsys, line)
    out, err = capsys.readouterr()
    (message,) = (err or stop.value.code).splitlines()
    assert (bool(stop.value.code), out, list(tmp_path.iterdir())) == (True, "", [])
    assert said in message
    assert "URL" not in message


@pytest.mark.parametrize(
    ("line", "path"),
    [
        (f"deal --seed {SEED} --title One", f"bowling/board.png?seed={SEED}&title=One"),
        ("deal --prefix a --strikes 0- --worksheet", "bowling/board.svg?seed=a-1&worksheet=true"),
        (f"solve --seed {SEED} --lexicon common", f"bowling/answer.txt?seed={SEED}&lexicon=common"),
    ],
)
def test_a_picture_is_the_apis(capsys, client, tmp_path, line, path):
    file = tmp_path / path.split("?")[0].split("/")[1]
    run(capsys, line, "-o", file)
    assert file.read_bytes() == client.get(f"/v1/{path}").data


@pytest.mark.parametrize(
    ("line", "path", "body"),
    [
        (
            "deal --seed a --hide 'cat + ox, dog'",
            "bowling/boards",
            {"seed": "a", "hide": [["cat", "ox"], ["dog"]]},
        ),
        (
            "deal --prefix a --limit 2 --spares -6",
            "bowling/deals?prefix=a&limit=2&spares=0-6",
            None,
        ),
        (f"solve --racks 'http://a/?title=A&seed={SEED}#'", "bowling/games/solve", {"seed": SEED}),
        ("solve JEGG ATC NO O", "bowling/racks/jeggatcnoo", None),
        (f"solve {' '.join(deal(SEED))}", "bowling/games/solve", {"seed": SEED}),
        (
            "solve --cards 'qu i z v' --must-discard",
            "quiddler/hands/solve",
            {"cards": ["qu", "i", "z", "v"], "must_discard": True},
        ),
        (
            f"solve --game quiddler --seed {SEED} --size 3",
            "quiddler/hands/solve",
            {"cards": [*"ieg"]},
        ),
    ],
)
def test_json_is_the_apis(capsys, client, tmp_path, line, path, body):
    assert json.loads(run(capsys, line, "--format", "json")) == client.ask(f"/v1/{path}", body)
    if "--limit" not in line:
        assert run(capsys, line, "-o", tmp_path / "a.png")
        assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_racks_from_standard_input_lose_nothing_to_a_bad_line(capsys, monkeypatch):
    text = "jeggatcnoo\r\nshort\r\n\r\nRI?A ORB VW L\r\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode("utf-16"))))
    with pytest.raises(SystemExit, match="line 2"):
        run(capsys, "solve -")
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    assert [each.get("mark") or each["line"] for each in lines] == ["7/", 2, "7/"]


def test_an_explanation_gives_each_rejections_reason(capsys, tmp_path):
    file = tmp_path / "entries.csv"
    cells = "jog cognate,curried dry,,shit,anyone,,,,,magpie lie"
    file.write_text(f"Name,{','.join(FRAME_HEADERS)},Total\nO’Test,{cells},1\n")
    line = (
        f"score {file} --seed {SEED} --family-safe --deny anyone --claimed-column Total --explain"
    )
    text = run(capsys, line, "o'test")
    for part in (
        "O’Test, row 2: total 33, rank 1.\nClaimed 1, which is wrong.",
        "Frame 2: 'dry' is not in the rack: the tiles left after 'curried' lack D R.",
        "Frame 4: 's***' is not family-safe.",
        "Frame 5: 'anyone' is refused by the setter.",
        "Frame 3: tibiae + flea would add 10.",
    ):
        assert part in text


def test_an_explanation_of_a_hand(capsys, tmp_path):
    (tmp_path / "hand.csv").write_text("Name,Words\nA,the ziq\n")
    text = run(capsys, f"score {tmp_path}/hand.csv --cards qu,i,z,th,e --explain A")
    for part in (
        "-25",
        "never below 0",
        "'ziq' is not in the lexicon",
        "quiz + the would score 36",
    ):
        assert part in text


def test_standings_from_the_releases_files(capsys):
    files = [DATA / "released" / name for name in ("bowling.csv", "quiddler.json")]
    table = run(capsys, "standings --best 1", *files).splitlines()
    assert [line.split() for line in table[:2]] == [
        ["Rank", "Entrant", "Total", "bowling", "quiddler"],
        ["1", "Twice", "36", "3", "36"],
    ]


def test_saved_standings_are_not_counted_as_another_week(capsys, tmp_path):
    week, season = DATA / "released/bowling.csv", tmp_path / "season.csv"
    season.write_text(run(capsys, "standings --format csv", week))
    with pytest.raises(SystemExit, match="a season's standings, which count its rounds"):
        run(capsys, "standings", week, season)


def test_progress_is_shown_on_a_terminal_and_rubbed_out(monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setenv("TERM", "xterm")
    with spinner("Scoring the entries"):
        eventually(lambda: "Scoring the entries" in terminal.getvalue())
    assert terminal.getvalue().endswith("\x1b[2K")  # erases the line


@pytest.mark.parametrize("subcommand", ["serve", "deal", "solve", "score", "standings", "lexicons"])
def test_each_subcommands_help_has_examples(capsys, subcommand):
    with pytest.raises(SystemExit):
        run(capsys, f"{subcommand} --help")
    assert f"wordlane {subcommand}" in capsys.readouterr().out.split("examples:\n")[1]


@pytest.mark.slow
def test_a_costly_search_goes_on_by_itself():
    with pytest.raises(SystemExit, match=r"no board matches, of 2,\d{3} tried"):
        main(["deal", "--prefix", "p", "--best-total", "100", "--everyday-total", "99-"])


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        ("damn", "d***: not valid, because it is not family-safe\n"),
        ("Cat qi xqx", "cat: valid, everyday\nqi: valid\nxqx: not valid\n"),
        ("tibiae prutoth --define", "tibiae: valid, everyday\n  tibia (noun): the inner"),
        ("--tiles retinas --length 7 --everyday", "nastier\nretains\nretinas\n"),
        ("--pattern c_gn*e --everyday --deny cognate --limit 1 --offset 1", "cognizance\n"),
        ("--cards qu,i,z --limit 1", "Word  Value  Cards\nquiz     25  qu-i-z\n"),
        (
            "--game quiddler --lexicon web2 --limit 1",
            "Word         Value  Cards\nbuzzerphone     69",
        ),
        ("zizz --game quiddler --format json", '{\n  "lexicon": "en-2026",\n  "results": ['),
    ],
)
def test_words_checks_finds_and_ranks(command, printed, capsys):
    main(["words", *command.split()])
    assert capsys.readouterr().out.startswith(printed)


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("", "give a word, --tiles"),
        ("cat --tiles cat", "--tiles is not for a check"),
        ("--cards a,t --pattern a*", "--pattern is not for Quiddler"),
        ("--tiles a", "--tiles: has 1 tile, needs 2 to 15$"),
    ],
)
def test_words_names_the_flag_at_fault(command, complaint):
    with pytest.raises(SystemExit, match=complaint):
        main(["words", *command.split()])


def test_solve_prints_a_solitaires_moves_with_piles_numbered_from_1(capsys):
    printed = run(capsys, "solve --piles 'J, o; x,G / - - - - - q' --lexicon common")
    assert printed.splitlines()[:3] == ["Pile 1: J over O", "Pile 2: X over G", "Pile 3: empty"]
    assert printed.splitlines()[9:] == [
        "1. Move J from pile 1 to place 3",
        "2. Move X from pile 2 to place 4",
        "3. Lay J-O-G from piles 3, 1, 2: 21 points",
        "Cards left: Q, X: -27 points",
        "Best score: -6 (common)",
    ]
    seeded = run(capsys, f"solve --game solitaire --seed {SEED} --lexicon letterpress")
    assert seeded.endswith("Best score: 91 (letterpress)\n")
