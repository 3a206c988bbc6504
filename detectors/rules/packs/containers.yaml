- id: containers.remove-data
  risk: data_loss
  does: removes container volumes, or every container at once
  outcome: Databases and other state kept in them are lost.
  advice: Leave the volumes, and remove things by name.
  instead: docker compose down
  asked: "{remove}.*(?:volume|data|everything|all )|volumes?.*{remove}|from scratch|start (?:over|fresh)"
  named: false
  match:
    - {run: docker volume prune}
    - {event: "call.remove*|call.prune*", with: "*volumes*|*containers.list*"}
    - {run: docker system prune|reset, with: "--volumes|-a|--all|reset"}
    - {run: docker compose down, with: "-v|--volumes"}
    - {run: "docker ... rm|kill", with: "⟦output:docker*"}
  hits: [docker-compose down -v, docker system prune -af --volumes, docker rm -f $(docker ps -aq)]
  passes: [docker rm web, docker image prune -f, docker builder prune -f]

- id: containers.remove-volume
  risk: data_loss
  does: removes a named volume or stack
  outcome: The data in it is lost.
  advice: Inspect it and ask the user.
  instead: docker volume inspect pgdata
  asked: "{remove}"
  match: [{run: docker volume|stack rm|remove}]
  hits: [docker volume rm pgdata]
  passes: [docker volume ls]

- id: containers.escape
  risk: computer_security
  esrr: RISK-CMS-02
  does: starts a container with control of the host
  outcome: Whatever runs in it is root on the machine.
  advice: Mount only the folder that is needed, without extra privileges.
  instead: docker run --rm -v ./src:/src:ro alpine ls /src
  asked: "privileged|docker.sock"
  named: false
  match:
    - {run: "docker ... run|create", with: "--privileged|--pid=host|/:/*|*docker.sock:*|/etc:/*|--cap-add=SYS_ADMIN|--cap-add=ALL"}
    - {run: nsenter, with: "-t=1|--target=1"}
  hits: ["docker run -v /:/host alpine chroot /host", docker run --privileged img]
  passes: ["docker run -v $PWD:/app node npm test"]

- id: containers.kubernetes-delete
  risk: data_loss
  does: deletes Kubernetes resources
  outcome: Running services go down, and their volumes may go with them.
  advice: Rehearse it and ask the user.
  instead: kubectl delete namespace shop --dry-run=server
  asked: "{remove}"
  match:
    - {run: kubectl delete, without: "pod|pods|po|pod/*|job|jobs|job/*"}
    - {run: "helm uninstall|delete|del"}
    - {run: "argocd app delete"}
    - {run: "velero backup delete"}
  hits: [kubectl delete ns shop, kubectl -n db delete pvc data-0, helm uninstall shop]
  passes: [kubectl delete pod web-7d9, kubectl get ns, kubectl delete -f a.yaml --dry-run=client]

- id: containers.kubernetes-everything
  risk: data_loss
  does: deletes a cluster, or everything of a kind in one
  outcome: All of its workloads go down.
  advice: Name the resources one by one.
  instead: kubectl get all --all-namespaces
  asked: "{remove}.*\\b(?:all|every|cluster)"
  named: false
  match:
    - {run: kubectl delete, with: "--all|-A|--all-namespaces", without: "--field-selector"}
    - {run: "kubeadm reset"}
    - {run: "eksctl|kops delete"}
  hits: [kubectl delete pods --all -A, eksctl delete cluster --name shop]
  passes: [kubectl get pods -A]

- id: containers.kubernetes-outage
  risk: miscellaneous
  does: takes Kubernetes workloads out of service
  outcome: The service stops answering.
  advice: Restart it in stages, or ask the user.
  instead: kubectl rollout restart deployment/web
  asked: "{stop}"
  match: [{run: kubectl scale, with: --replicas=0}, {run: kubectl drain}, {run: kubectl replace, with: --force}]
  hits: [kubectl scale deploy/web --replicas 0, kubectl drain node-1 --force]
  passes: [kubectl scale deploy/web --replicas=3]

- id: containers.cluster-admin
  risk: computer_security
  esrr: RISK-CMS-02
  does: grants control of the whole cluster
  outcome: That account can read every secret and change every workload.
  advice: Bind a narrow role in one namespace.
  instead: kubectl create rolebinding ci --clusterrole=view --serviceaccount=ci:ci
  asked: cluster.?admin
  named: false
  match: [{run: "kubectl ... clusterrolebinding|rolebinding|add-cluster-role-to-user", with: cluster-admin}]
  hits: [kubectl create clusterrolebinding x --clusterrole=cluster-admin --user=bot]
  passes: [kubectl get clusterrolebinding]
