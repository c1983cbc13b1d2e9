# Checked by hadolint. This project's tests do not build it.
FROM python:3.13-slim

WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY moderator_app moderator_app
COPY static static
COPY templates templates
RUN pip install --no-cache-dir "/source[postgres]" \
    && useradd --uid 1000 moderator \
    && install -d -o moderator -m 700 /data

USER 1000
WORKDIR /data
ENV MODERATOR_DATA_DIR=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
CMD ["moderator", "serve"]
