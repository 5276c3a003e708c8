FROM python:3.11-slim-bookworm AS build
WORKDIR /src
RUN python -m venv /opt/wordlane
COPY requirements.txt ./
RUN /opt/wordlane/bin/pip install --no-cache-dir --requirement requirements.txt
COPY pyproject.toml README.md LICENSE openapi.yaml ./
COPY wordlane wordlane
COPY service service
COPY schemas schemas
RUN /opt/wordlane/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
COPY --from=build /opt/wordlane /opt/wordlane
ENV PATH=/opt/wordlane/bin:$PATH PORT=8000
USER 65534:65534
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=3s --start-period=10s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT']), timeout=2); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
CMD ["wordlane", "serve", "--host", "0.0.0.0"]
