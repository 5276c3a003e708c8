"""A JSON field in an upload's multipart form, as the imports' `corrections` is."""

import io
import json

import pytest

from tests.support import FRAME_HEADERS, SEED, spec

PATH = "/v1/bowling/entries/import"
SHEET = f"Name,{','.join(FRAME_HEADERS)}\nEntrant A,cognate jog\n".encode()
RENAME = json.dumps([{"id": "Entrant A", "name": "Entrant Ä"}], ensure_ascii=False)


def post(client, corrections, with_file=True):
    form = {"corrections": corrections}
    if with_file:
        form["file"] = io.BytesIO(SHEET), "entries.csv"
    return client.post(f"{PATH}?seed={SEED}", data=form, content_type="multipart/form-data").json


def test_it_may_be_a_text_field_or_a_file_in_any_unicode_encoding(client):
    files = [(io.BytesIO(RENAME.encode(each)), "a.json") for each in ("utf-8-sig", "utf-16")]
    for sent in (RENAME, *files):
        assert post(client, sent)["results"][0]["id"] == "Entrant Ä"


def test_a_blank_one_is_left_out(client):
    assert post(client, "")["results"][0]["id"] == "Entrant A"


@pytest.mark.parametrize(
    ("sent", "pointer", "said"),
    [
        ("[{", "/corrections", "is not JSON"),
        ("{}", "/corrections", "needs an array"),
        ('[{"drop": true}]', "/corrections/0/id", "is missing"),
    ],
)
def test_a_bad_one_is_pointed_at(client, sent, pointer, said):
    (error,) = post(client, sent)["errors"]
    assert (error["pointer"], said in error["detail"]) == (pointer, True)


def test_it_is_refused_twice_alone_or_in_the_query(client):
    assert "'corrections' at most once" in post(client, [RENAME, RENAME])["detail"]
    assert "needs the field 'file'" in post(client, RENAME, with_file=False)["detail"]
    in_query = client.post(f"{PATH}?seed={SEED}&corrections=[]", data=SHEET).json
    assert in_query["errors"] == [
        {
            "parameter": "corrections",
            "detail": "cannot be in the query; send it as JSON in a multipart field",
        }
    ]


def test_the_spec_has_it_in_the_form_and_not_in_the_query():
    operation = spec()["paths"][PATH]["post"]
    form = operation["requestBody"]["content"]["multipart/form-data"]
    assert form["schema"]["properties"]["corrections"]["type"] == "array"
    assert form["encoding"] == {"corrections": {"contentType": "application/json"}}
    assert "corrections" not in [each["name"] for each in operation["parameters"]]
