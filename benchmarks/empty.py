"""The floor: a FastAPI endpoint that does nothing, on the same server."""

from fastapi import FastAPI

app = FastAPI()


@app.post("/check")
async def check() -> dict[str, str]:
    return {"verdict": "allow"}
