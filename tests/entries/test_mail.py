"""Mail becomes rows of name, address, time and text. The names are made up."""

from email.message import EmailMessage

import pytest

from tests.entries.sheets import totals
from tests.entries.test_workbooks import opened, workbook, zipped
from wordlane.support.errors import InputError

ADA = "Ada Tarn <ada@example.org>"
SENT = "Mon, 21 Dec 2026 09:00:00 +0100"


def mail(body="cognate jog", sender=ADA, type="text/plain; charset=utf-8", **headers):
    headers = {"From": sender, "To": "club@example.org", "Date": SENT, **headers}
    lines = [f"{name.replace('_', '-')}: {value}\n" for name, value in headers.items()]
    body = body if isinstance(body, bytes) else body.encode()
    return "".join([*lines, f"Content-Type: {type}\n\n"]).encode() + body + b"\n"


def multipart(subtype, *parts):
    body = "".join(f"--B\nContent-Type: {type}\n\n{text}\n" for type, text in parts)
    return mail(body + "--B--", type=f"multipart/{subtype}; boundary=B")


def with_attachment(content, text="Attached.", **options):
    message = EmailMessage()
    message["From"], message["Date"] = ADA, SENT
    message.set_content(text)
    message.add_attachment(content, **options)
    return message.as_bytes()


def mailbox(*mails):
    return b"".join(b"From - Mon Dec 21 09:00:00 2026\n" + each + b"\n" for each in mails)


def rows(data):
    return [cells for _, cells in opened(data)[0].grids[0].rows()][1:]


def texts(data):
    return [text for *_, text in rows(data)]


def test_a_mailbox_has_a_row_for_each_mail_numbered_by_its_line():
    (sheet,) = opened(mailbox(mail(">From me\n>>From you"), mail("jog", "ivo@example.org")))
    assert list(sheet.grids[0].rows()) == [
        (0, ["Name", "Address", "Time", "Subject", "Message"]),
        (1, ["Ada Tarn", "ada@example.org", "2026-12-21T09:00:00+01:00", "", "From me\n>From you"]),
        (10, ["", "ivo@example.org", "2026-12-21T09:00:00+01:00", "", "jog"]),
    ]


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("Ada\n Tarn <ada@example.org>", "Ada Tarn"),
        ("=?utf-8?q?Zo=C3=AB?=\n =?utf-8?q?_Tarn?= <ada@example.org>", "Zoë Tarn"),
        ('"=?iso-8859-1?q?Zo=EB?=" <ada@example.org>', "Zoë"),
        ("=?no-such?q?Ada?= <ada@example.org>", "Ada"),
        ("Zoë Tarn <ADA@example.org>", "Zoë Tarn"),
        ("Tarn, Ada <ada@example.org>", "Tarn, Ada"),
        ("ada@example.org (Ada Tarn)", "Ada Tarn"),
        ('"ada@example.org" <ada@example.org>', ""),
    ],
)
def test_senders(header, name):
    assert rows(mail(sender=header))[0][:2] == [name, "ada@example.org"]


def test_a_date_with_pm_is_kept_as_written():
    assert rows(mail(Date="Tue, 22 Dec 2026 9:10 PM"))[0][2] == "Tue, 22 Dec 2026 9:10 PM"


FLOWED = "text/plain; format=flowed"
HTML = "text/html; charset=utf-8"
BODIES = {
    "flowed": (mail("1 cognate \njog\n> a \n> b\nc", type=FLOWED), "1 cognate jog\n> a b\nc"),
    "old Mac": (mail("cognate \njog", type=FLOWED).replace(b"\n", b"\r"), "cognate jog"),
    "delsp": (mail("cog \nnate  \njog", type=f"{FLOWED}; DelSp=Yes"), "cognate jog"),
    "not flowed": (mail("cognate \njog"), "cognate \njog"),
    "unknown charset": (mail(b"caf\xe9", type="text/plain; charset=unknown-8bit"), "café"),
    "wrong charset": (mail("café", type="text/plain; charset=us-ascii"), "café"),
    "signature": (mail("jog\n-- \nAda\nThe Club\n\nPS cat"), "jog\n\n\nPS cat"),
    "mixed": (
        multipart("mixed", (HTML, "a"), ("image/png", "x"), ("text/plain", "b")),
        "a\nb",
    ),
    "alternative": (multipart("alternative", ("text/plain", "a"), (HTML, "b")), "a"),
    "empty alternative": (multipart("alternative", ("text/plain", " "), (HTML, "b")), "b"),
    "struck": (multipart("alternative", ("text/plain", "a b"), (HTML, "<s>a</s> b")), "b"),
    "html": (
        mail(
            "<head><style>p {}</style></head><p>cog<b>nate</b>\n&amp;&nbsp;jog<br>a < b</p>"
            '<span style="text-decoration: line-through">cat</span><!-- <b>x</b> -->'
            '<ol start="2"><li><p>ye</p></li><li>flea</li></ol><pre>a\nb</pre>'
            "<blockquote>old<br>game</blockquote><table><tr><td>4<td>safe</table>",
            type=HTML,
        ),
        "cognate & jog\na < b\n2. ye\n3. flea\na\nb\n> old\n> game\n4\tsafe",
    ),
    "a link": (mail("https://example.org/entry", type=HTML), "https://example.org/entry"),
    "attached text": (with_attachment("jog", filename="a.txt"), "Attached.\njog"),
    "attached UTF-16": (
        with_attachment("jog".encode("utf-16"), maintype="a", subtype="b", filename="a.txt"),
        "Attached.\njog",
    ),
}


@pytest.mark.parametrize("name", BODIES)
def test_bodies(name):
    data, text = BODIES[name]
    assert texts(data) == [text]


def test_an_attached_workbook_is_a_sheet_with_its_sender():
    book = workbook(Week=[["cognate", "jog"]])
    data = with_attachment(book, maintype="application", subtype="zip", filename="a.xlsx")
    _, sheet = opened(mailbox(mail(), data))
    assert (sheet.sender, sheet.sent, sheet.row) == ("Ada Tarn", "2026-12-21T09:00:00+01:00", 9)
    assert list(sheet.grids[0].rows()) == [(1, ["cognate", "jog"])]


@pytest.mark.parametrize(
    ("content", "type", "text", "said"),
    [
        (b"%PDF-1.7", "application/pdf", "Attached.", "is a PDF"),
        (b"\x89PNG", "image/png", "Attached.", "a picture"),
        (b"\x89PNG", "image/png", "cognate jog\n" * 10, None),
        (b"\0\1", "application/pkcs7-signature", "Attached.", None),
    ],
)
def test_an_attachment_that_may_be_an_entry_is_not_lost_silently(content, type, text, said):
    maintype, subtype = type.split("/")
    (sheet,) = opened(with_attachment(content, text, maintype=maintype, subtype=subtype))
    found = [(each.code, each.rows, said in each.detail) for each in sheet.warnings]
    assert found == ([("unread_file", [1], True)] if said else [])


def test_an_attached_word_document_is_read_without_its_struck_out_text():
    struck = "<w:r><w:rPr><w:strike/></w:rPr><w:t>cat</w:t></w:r>"
    first = f"<w:p><w:r><w:t>cog</w:t></w:r><w:r><w:t>nate &amp; jog </w:t></w:r>{struck}</w:p>"
    second = "<w:p><w:pPr><w:rPr><w:strike/></w:rPr></w:pPr><w:r><w:t>cider</w:t></w:r></w:p>"
    file = zipped({"word/document.xml": f"<w:body>{first}{second}</w:body>"})
    data = with_attachment(file, maintype="application", subtype="msword", filename="a.docx")
    assert texts(data) == ["Attached.\ncognate & jog\ncider"]


IVO = "Ivo Marsh <ivo@example.org>"
WHEN = "Tue, Dec 22, 2026, 9:10 PM"
FORWARDS = {
    "gmail": ("", f"---------- Forwarded message ---------\nFrom: {IVO}\nDate: {WHEN}\n\njog"),
    "apple": ("Fwd: a", f"> Begin forwarded message:\n> \n> From: {IVO}\n> Date: {WHEN}\n>\n> jog"),
    "outlook": ("WG: a", f"Von: Ivo Marsh [mailto:ivo@example.org]\nGesendet: {WHEN}\n\njog"),
    "thunderbird": ("Fwd: a", f"Subject: \ta\nDate: \t{WHEN}\nFrom: \t{IVO}\n\njog"),
}


@pytest.mark.parametrize("name", FORWARDS)
def test_a_forwarded_mail_belongs_to_its_first_sender(name):
    subject, body = FORWARDS[name]
    own, forwarded = rows(mail(f"Late one\n\n{body}", Subject=subject))
    assert (own[0], own[-1].strip("> \n")) == ("Ada Tarn", "Late one")
    assert forwarded == ["Ivo Marsh", "ivo@example.org", WHEN, "", "jog"]


def test_a_mail_attached_to_another_belongs_to_its_own_sender():
    data = multipart("mixed", ("text/plain", "Hi"), ("message/rfc822", mail("jog", IVO).decode()))
    assert [(row[0], row[-1]) for row in rows(data)] == [("Ada Tarn", "Hi"), ("Ivo Marsh", "jog")]


@pytest.mark.parametrize(
    ("subject", "body", "total"),
    [
        ("quiz the", "", 36),
        ("Quiddler: QUIZ, THE", "Sent from my phone", 36),
        ("quiz the", "quiz", 14),
        ("Re: quiz the", "Thanks", None),
    ],
)
def test_a_subject_is_the_entry_if_the_body_has_none(client, subject, body, total):
    data = mailbox(mail(body, Subject=subject), mail("quiz", IVO))
    board = client.ask("/v1/quiddler/entries/import?cards=qu,i,z,th,e", data)
    assert totals(board).get("Ada Tarn") == total


def test_a_reply_keeps_its_quotation():
    body = f"Well played\n\nFrom: {IVO}\nSent: {WHEN}\n\njog"
    assert texts(mail(body, Subject="Re: Fwd: a")) == [body]


SITE = "The Club <hello@example.org>"
RELAYED = {
    "form": [mail(sender=SITE, Reply_To=ADA), mail(sender=SITE, Reply_To=IVO)],
    "form's field": [mail(f"Name: {name}\njog", SITE) for name in ("Ada Tarn", "Ivo Marsh")],
    "robot": [mail(), mail("Name: Ivo Marsh", "noreply@example.org", Reply_To="i@example.org")],
    "one form": [mail(), mail("Name: Ivo Marsh\nEmail: ivo@example.org", SITE, Reply_To=IVO)],
    "list": [mail(), mail(sender="\"'Ivo Marsh' via Club\" <club@example.org>", Reply_To=IVO)],
    "replies to the list": [mail(sender=s, Reply_To="Club <club@example.org>") for s in (ADA, IVO)],
    "own other address": [mail(Reply_To="Home <home@example.org>"), mail(sender=IVO)],
}


@pytest.mark.parametrize("name", RELAYED)
def test_the_real_sender_is_found(name):
    assert [row[0] for row in rows(mailbox(*RELAYED[name]))] == ["Ada Tarn", "Ivo Marsh"]


@pytest.mark.parametrize(
    "files",
    [
        {"In.mbox/mbox": mailbox(mail("a"), mail("b")), "In.mbox/table_of_contents": b"\0\1"},
        {"1.emlx": b"%d  \n%s<?xml?>" % (len(mail("a")), mail("a")), "2.eml": mail("b")},
    ],
    ids=["mailbox", "messages"],
)
def test_zipped_apple_mail(files):
    assert texts(zipped(files)) == ["a", "b"]


def test_too_much_html_is_refused_before_it_is_parsed():
    with pytest.raises(InputError, match="too large"):
        opened(mail("<b>" * 1_000_000, type=HTML))


def test_a_note_that_starts_with_from_is_not_a_mailbox():
    (sheet,) = opened(b"From Ada\nWords: quiz the")
    assert sheet.text == "From Ada\nWords: quiz the"
