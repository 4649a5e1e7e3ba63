report-cannot-run = il ne peut pas être lancé
