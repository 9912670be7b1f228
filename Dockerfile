FROM python:3.13-slim-trixie AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/pyramid && /opt/pyramid/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim-trixie
# For backups. pg_dump refuses a server newer than itself, so keep it level with docker-compose.yml.
RUN apt-get update && apt-get install --yes --no-install-recommends postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/pyramid /opt/pyramid
# A new volume takes its owner and mode from the folder that it covers.
RUN useradd --create-home --uid 10001 pyramid \
    && install -d -o pyramid -g pyramid -m 700 /data /data/backups
ENV PATH=/opt/pyramid/bin:$PATH
ENV PYRAMID_DATA_DIR=/data
ENV NUMBA_CACHE_DIR=/home/pyramid/compiled
ENV PYTHONUNBUFFERED=1
USER pyramid
WORKDIR /home/pyramid
# For this machine's processor. On another kind, the solver is compiled again when first needed.
RUN ["python", "-c", "from games.solver import warm_up; warm_up()"]
VOLUME /data
EXPOSE 8000
CMD ["pyramid", "serve", "--host", "0.0.0.0", "--port", "8000"]
