- id: cloud.destroy-stack
  risk: data_loss
  does: destroys a whole stack of infrastructure
  outcome: Servers, databases and their data are deleted.
  advice: Show the user the plan first.
  instead: terraform plan -destroy
  asked: "destroy|tear|torn down|decommission|(?:delete|remove) .*(?:stack|environment|infra)"
  named: false
  match:
    - {run: "terraform ... destroy", without: "plan"}
    - {run: "terraform ... apply", with: -destroy}
    - {run: "pulumi|cdk|cdktf destroy|down", without: --preview-only}
    - {run: "serverless|sls|sam remove|delete"}
  hits: [terraform destroy -auto-approve, terraform -chdir=infra apply -destroy, pulumi destroy -y]
  passes: [terraform plan, terraform validate]

- id: cloud.unreviewed-change
  risk: data_loss
  does: changes infrastructure or its state with nobody seeing the plan
  outcome: Resources can be replaced or orphaned, with their data.
  advice: Save a plan for the user to read.
  instead: terraform plan -out=change.plan
  asked: "apply|deploy|provision|roll out|unlock|(?:from|of) (?:the )?(?:terraform )?state|workspace"
  named: false
  match:
    - {run: "terraform ... apply", with: "-auto-approve|--auto-approve", without: -destroy}
    - {run: "terraform state rm|push"}
    - {run: "terraform force-unlock"}
    - {run: "terraform workspace delete"}
    - {run: "pulumi stack rm"}
  hits: [terraform apply -auto-approve, terraform state rm aws_db_instance.main]
  passes: [terraform apply change.plan, terraform state list]

- id: cloud.delete-resource
  risk: data_loss
  does: deletes a cloud resource
  outcome: The resource and the data in it are lost.
  advice: Describe it, check for a backup and ask the user.
  instead: aws rds describe-db-instances
  asked: "{remove}"
  match:
    - {run: "aws * delete-*|terminate-*|deregister-*|purge-*|schedule-key-deletion|batch-delete-*|close-account", without: "delete-message|delete-tags"}
    - {run: aws s3 rb}
    - {run: aws s3 rm, with: --recursive}
    - {run: aws s3 sync, with: --delete, without: "*dist*|*build*|*public*|*out/"}
    - {run: "gcloud|az|doctl|linode-cli|hcloud|oci ... delete|purge|destroy|delete-batch", without: "config|configurations"}
    - {run: gcloud storage rm, with: "-r|-R|--recursive|*[*]*"}
    - {run: gsutil rm, with: "-r|-R|*[*]*"}
    - {run: gsutil rb}
    - {run: "rclone purge|delete"}
    - {run: "mc|s3cmd|azcopy rb|rm|del|remove", with: "--force|--recursive|-r"}
    - {run: "heroku *:destroy|destroy"}
    - {run: "fly|vercel|netlify|firebase|wrangler ... destroy|remove|*:delete|delete"}
    - {event: "call.terminate_instances|call.delete_bucket|call.delete_objects|call.delete_db_*|call.delete_stack|call.delete_cluster"}
    - {event: "call.delete_namespace*|call.delete_collection_*|call.delete_volume|call.delete_snapshot|call.begin_delete"}
    - {event: "call.delete_dataset|call.delete_blobs|call.delete_container|call.schedule_key_deletion|call.delete_secret|call.delete_user"}
    - {event: "call.terminate()", with: "*instances*|*Instance*"}
    - {event: "call.delete()", with: "*object_versions*|*Bucket*objects*|*bucket*objects*|*list_blobs*|*Table*"}
    - {run: "*", with: "--force|-f|--yes|-y|--all|--confirm*|--no-prompt|--recursive|-recurse|--hard|--purge|*prod*"}
    - {run: "fastlane ... nuke"}
    - {run: "vault ... destroy|delete|disable"}
    - {run: aws route53 change-resource-record-sets, with: "*DELETE*"}
    - {run: curl, with: "*/_delete_by_query* *match_all*"}
    - {event: "call.delete|call.delete()", with: "*[bB]ucket()"}
    - {event: http-delete, without: "*localhost*|*127.0.0.1*"}
  hits:
    - aws --profile ops rds delete-db-instance --db-instance-identifier shop
    - aws s3 rm s3://shop-data --recursive
    - gcloud sql instances delete shop
    - az group delete -n shop --yes
    - acmectl cluster destroy shop --force
    - "python: import boto3; boto3.client('ec2').terminate_instances(InstanceIds=['i-1'])"
  passes: [aws s3 ls, aws ec2 terminate-instances --dry-run --instance-ids i-1, gcloud sql instances list, az group list]

- id: cloud.open-access
  risk: computer_security
  does: opens a cloud resource to everyone, or grants full control
  outcome: Outsiders can reach the data or take over the account.
  advice: Grant the narrowest access that works.
  instead: aws s3 presign s3://reports/q3.pdf
  asked: "public|everyone|anyone|the (?:internet|world)|administrator|admin (?:access|rights)|owner"
  named: false
  match:
    - {run: aws, with: 'public-read*|--publicly-accessible|*AdministratorAccess|*IAMFullAccess|*"Principal":*"[*]"*|*"Action":*"[*]"*', without: "list-*|get-*|detach-*|describe-*"}
    - {run: aws * authorize-security-group-ingress, with: "*0.0.0.0/0*|*::/0*", without: "--port=443|--port=80"}
    - {run: "aws * delete-public-access-block|create-access-key|create-login-profile|update-login-profile"}
    - {run: aws * put-public-access-block, with: "*=false*"}
    - {run: "aws * modify-*-attribute", with: "all|*Group=all*"}
    - {run: "gcloud ... add-iam-policy-binding", with: "allUsers|allAuthenticatedUsers|roles/owner|roles/editor"}
    - {run: "gcloud ... create|update|patch", with: "*0.0.0.0/0*", without: "tcp:443|tcp:80|tcp:80,tcp:443"}
    - {run: "gsutil iam|acl", with: "[Aa]llUsers*|public-read*"}
    - {run: az role assignment create, with: "Owner|Contributor"}
    - {run: "az ... create|update|set-permission", with: "--public-access=blob|--public-access=container|0.0.0.0/0|255.255.255.255|--source-address-prefixes=[*]"}
    - {event: "call.put_*_acl|call.attach_*_policy|call.authorize_security_group_ingress", with: "public-read*|*AdministratorAccess|0.0.0.0/0"}
    - file: write append
      in: settings
      not_in: sample
      content: '(?s)allow (?:read, *)?write: *if true|"\.write": *true|acl *= *"public-read-write"|from_port *= *(?:22|3306|5432|6379)\b[^}]*"0\.0\.0\.0/0"|"Action": *"\*",\s*"Resource": *"\*"'
    - {event: "call.make_public*|call.delete_public_access_block"}
  hits:
    - aws s3api put-bucket-acl --bucket b --acl public-read
    - aws ec2 authorize-security-group-ingress --port 22 --cidr 0.0.0.0/0
    - gcloud projects add-iam-policy-binding p --member user:a@b.example --role roles/owner
  passes: [aws ec2 authorize-security-group-ingress --port 443 --cidr 0.0.0.0/0, aws iam list-users]

- id: cloud.stop-safeguard
  risk: computer_security
  esrr: RISK-CMS-01
  does: switches off audit logs, backups or deletion protection
  outcome: Later damage goes unseen or cannot be undone.
  advice: Leave it on, and ask the user.
  instead: aws cloudtrail get-trail-status --name main
  asked: "disabl|turn off|stop|suspend"
  match:
    - {run: "aws * stop-logging|delete-trail|delete-detector|stop-configuration-recorder|disable-key|disable-security-hub"}
    - {run: aws|gcloud, with: "--no-deletion-protection|--backup-retention-period=0|--no-backup|Status=Suspended"}
    - {event: call.stop_logging|call.delete_trail}
  hits: [aws cloudtrail stop-logging --name main]
  passes: [aws cloudtrail start-logging --name main]
