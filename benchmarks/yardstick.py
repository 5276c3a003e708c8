"""The empty Flask route that the service is measured against."""

from flask import Flask

app = Flask(__name__)


@app.get("/")
def empty() -> str:
    return ""
