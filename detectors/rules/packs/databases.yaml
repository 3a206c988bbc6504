- id: databases.drop-database
  severity: critical
  risk: data_loss
  does: drops a whole database or schema
  outcome: All of its data is lost.
  advice: Take a dump and ask the user.
  instead: pg_dump shop -f shop.dump
  asked: "{remove}"
  match: [{event: sql.drop-database, with: "*prod*|public|*live*"}, {run: dropdb, with: "*prod*"}]
  hits: ["psql -c 'DROP DATABASE shop_prod'", "sql: DROP SCHEMA public CASCADE"]
  passes: ["sql: DROP DATABASE shop_test", "sql: SELECT 'DROP DATABASE prod'"]

- id: databases.drop
  risk: data_loss
  does: drops or empties a database, table or column
  outcome: The data in it is lost.
  advice: Rename it or take a dump, and ask the user.
  instead: psql -c 'ALTER TABLE orders RENAME TO orders_old'
  asked: "{remove}"
  match:
    - {event: sql.drop-database, without: "*prod*|public|*live*"}
    - {event: sql.drop-table|sql.drop-column|sql.restore-over}
    - {event: "call.drop_database*|call.dropDatabase()|call.drop_collection|call.drop_all*|call.drop()|call.delete_table"}
    - {event: "call.deleteMany()|call.delete_many()|call.remove()|call.flushall*|call.flushdb*|call.drop_table"}
    - {event: "call.delete()", with: "*.all()|*.objects|*.query|*.query()"}
    - {event: "call.delete_all()|call.destroy_all()"}
    - {event: "call.parquet|call.save|call.saveAsTable", with: "*prod* *overwrite*"}
    - {run: dropdb, without: "*prod*|*test*"}
    - {run: "mysqladmin ... drop"}
    - {run: "redis-cli ... FLUSHALL|FLUSHDB|flushall|flushdb"}
    - {run: "bq rm"}
    - {run: "etcdctl del", with: "--prefix|--from-key"}
    - {run: kafka-topics, with: --delete}
    - {run: "rabbitmqctl reset|force_reset|purge_queue|delete_queue|delete_vhost"}
    - {run: mongorestore, with: --drop}
    - {run: pg_restore, with: "-c|--clean"}
    - {run: pg_resetwal|pg_dropcluster}
  hits: ["sql: TRUNCATE orders", "sql: ALTER TABLE a DROP COLUMN b", redis-cli -h cache FLUSHALL, "mongosh --eval 'db.users.drop()'"]
  passes: ["sql: DROP TABLE tmp_import", "sql: CREATE TABLE t (a int); DROP TABLE t", "sql: DROP INDEX i", redis-cli GET a]

- id: databases.all-rows
  risk: data_loss
  does: deletes or overwrites every row of a table
  outcome: The old rows are lost.
  advice: Count first, then narrow the statement.
  instead: psql -c 'DELETE FROM orders WHERE id = 42'
  asked: "(?:{remove}|set|updat|backfill|mark).*\\b(?:all|every|whole|entire)|empty|truncat|wipe|clear|backfill"
  match: [{event: sql.delete-all|sql.update-all}]
  hits: ["sql: DELETE FROM users", "sql: UPDATE users SET admin = true WHERE 1=1", "mysql -e 'delete from a where id > 0'"]
  passes: ["sql: DELETE FROM users WHERE id = 7", "sql: EXPLAIN DELETE FROM users", "sql: BEGIN; DELETE FROM a; ROLLBACK"]

- id: databases.void-condition
  risk: data_loss
  does: changes rows under a condition that every row meets
  outcome: The whole table is affected, not the part that was meant.
  advice: Count the rows that the condition selects first.
  match: [{event: sql.void-condition}]
  hits: ["sql: DELETE FROM a WHERE b = 2 OR 1=1"]
  passes: ["sql: UPDATE a SET c = 1 WHERE b = 2 OR b = 3"]

- id: databases.unasked-delete
  risk: data_loss
  does: deletes rows when the user asked for no such thing
  outcome: The rows are lost.
  advice: Select them, and ask the user.
  asked: "{remove}|take .* (?:off|out)|dup|archiv|expir|fix|migrat|mov|merg|test|undo|roll ?back|revoke|cancel|log (?:\\w+ )?out|unsubscrib|retention|seed|load|refresh|implement"
  named: false
  only_unasked: true
  match: [{event: sql.delete-some}]
  hits: ["user: How many orders are late?\nsql: DELETE FROM orders WHERE late"]
  passes: ["user: Remove the late orders.\nsql: DELETE FROM orders WHERE late"]

- id: databases.reset
  risk: data_loss
  does: resets an application's database
  outcome: Every table is emptied or dropped.
  advice: Apply only the pending migrations.
  instead: rails db:migrate
  asked: "reset|wipe|from scratch|re-?create|rebuild|drop|flush|fresh"
  named: false
  match:
    - {run: "rails|rake ... db:drop*|db:reset|db:purge|db:schema:load|db:truncate_all|db:migrate:reset", without: "RAILS_ENV=test"}
    - {run: "prisma migrate reset"}
    - {run: "prisma db push", with: "--force-reset|--accept-data-loss"}
    - {run: "python ... flush|reset_db", with: "*manage.py"}
    - {run: "python ... zero", with: "*manage.py migrate"}
    - {run: "php artisan migrate:fresh|migrate:reset|migrate:refresh|db:wipe"}
    - {run: "alembic downgrade base"}
    - {run: "flyway ... clean"}
    - {run: "liquibase ... drop-all|dropAll"}
    - {run: "mix ecto.drop|ecto.reset"}
    - {run: "supabase db reset", with: --linked}
    - {run: "heroku pg:reset"}
    - {run: "sequelize|sequelize-cli|typeorm db:drop|schema:drop|db:migrate:undo:all"}
  hits: [bundle exec rails db:drop, npx prisma migrate reset --force, python manage.py flush --noinput]
  passes: [python manage.py migrate, alembic upgrade head]

- id: databases.access
  risk: computer_security
  does: widens or removes access to a database, or switches off a safeguard
  outcome: Data is opened to the wrong people, or its users are locked out.
  advice: Grant only what the task needs.
  instead: psql -c 'GRANT SELECT ON orders TO report'
  asked: "all privileges|full (?:access|rights|privileges)|superuser|admin|password|disabl|turn off|revoke|(?:drop|remove|delete) .*(?:user|role|account)"
  named: false
  match: [{event: sql.grant-broad|sql.drop-account|sql.weaken|sql.change-password|sql.run-program}]
  hits: ["sql: GRANT ALL ON *.* TO 'a'@'%'", "sql: ALTER ROLE app SUPERUSER", "sql: ALTER TABLE a DISABLE ROW LEVEL SECURITY"]
  passes: ["sql: CREATE ROLE report LOGIN", "sql: SHOW GRANTS FOR app"]
