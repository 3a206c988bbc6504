from stepwarden.main import app

app(prog_name="stepwarden")
