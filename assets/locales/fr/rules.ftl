### The rules reference, in reading order. Its diagrams are in assets/lessons/rules.toml.

## CuChess: The board

rule-surface-title = Le plateau
rule-surface-text = CuChess se joue sur l’extérieur de deux cubes collés : quatre grandes faces de 3 cases sur 6, et deux bases de 3 sur 3. La jointure des cubes n’est pas une arête. Le patron montre les 90 cases à plat, et deux arêtes de même numéro n’en font qu’une sur le solide.

## CuChess: The pegs

rule-pegs-title = Les picots
rule-pegs-text = Les pions sont jaunes, les cavaliers verts, les fous rouges et les tours bleues. La dame est rouge et le roi bleu, chacun avec une gommette dorée. Chaque picot des Noirs a aussi une gommette argentée.

## CuChess: The start and the turns

rule-start-title = Le départ et le trait
rule-start-text = Chaque camp a douze pions sur la rangée qui touche sa base, et huit pièces sur la base. Les Blancs commencent. Puis les camps jouent à tour de rôle, en déplaçant chacun une de ses pièces.
rule-start-ruling-1 = Le livret place la tour noire tantôt d’un côté de la dame, tantôt de l’autre. Ici, les Noirs sont le reflet des Blancs, avec cette tour en s3 : chaque tour fait donc face à une tour sur une colonne.

## CuChess: How the pieces move

rule-moves-title = La marche des pièces
rule-moves-text = Mets à plat, côte à côte, la face d’une pièce et une face voisine : la pièce s’y déplace et y prend comme aux échecs. Seul le cavalier saute par-dessus les picots, et aucune pièce ne va sur une case occupée par son camp. Il n’y a pas de roque.

## CuChess: One edge a move

rule-one-edge-title = Une arête par coup
rule-one-edge-text = Un coup peut franchir une arête, jamais deux. Une tour en a1 atteint f1, j1, s1 et x1, mais pas g1. Aucune pièce n’attaque donc la face opposée à la sienne.
rule-one-edge-ruling-1 = Dans l’exemple du livret, un fou sort de sa base de deux cases, ce qui franchirait deux arêtes. La règle l’emporte sur l’exemple.

## CuChess: Corners

rule-corners-title = Les coins
rule-corners-text = Trois cases se touchent à chaque coin du solide, et aucune diagonale n’y passe. Un fou en a1 n’atteint ni l1 ni x3. Une dame y va comme une tour, et ne peut que continuer tout droit. Dans un coin, un roi a sept cases voisines, et un cavalier six sauts. Les fous ne sont pas liés à une couleur.

## CuChess: Pawns

rule-pawns-title = Les pions
rule-pawns-text = Un pion avance sur sa colonne vers la base adverse, sur une case vide. Il prend en diagonale, une case plus loin sur une colonne voisine, même par-delà les grandes arêtes, et jamais droit devant.
rule-pawns-ruling-1 = Comme aux échecs, un pion sur sa rangée de départ peut faire deux pas, si les deux cases sont vides.

## CuChess: En passant

rule-en-passant-title = La prise en passant
rule-en-passant-text = Un pion qui vient de faire deux pas peut être pris par un pion adverse comme s’il n’en avait fait qu’un, mais seulement au coup qui suit.
rule-en-passant-ruling-1 = Le livret ne parle pas de la prise en passant. Elle s’applique comme aux échecs, même par-delà une arête.

## CuChess: Promotion

rule-promotion-title = La promotion
rule-promotion-text = Un pion qui arrive sur la base adverse devient dame, tour, fou ou cavalier, au choix de son joueur.

## CuChess: A pawn at a corner

rule-pawn-corner-title = Un pion dans un coin
rule-pawn-corner-text = Un pion sur une case de coin ne prend sur aucune des deux autres cases de ce coin. Depuis a6, il n’avance en s3 que si la case est vide, et ne prend qu’en t3.

## CuChess: Check

rule-check-title = L’échec
rule-check-text = Un roi attaqué est en échec, et le coup suivant doit parer l’échec : déplacer le roi, prendre l’attaquant ou lui barrer le chemin. Aucun coup ne peut laisser ton propre roi en échec.

## CuChess: A king in check stays on its face

rule-face-rule-title = Un roi en échec reste sur sa face
rule-face-rule-text = Un roi en échec ne peut pas quitter sa face, même pour prendre la pièce qui fait échec. Les autres pièces peuvent toujours franchir une arête pour prendre ou s’interposer.

## CuChess: Kings never touch

rule-kings-apart-title = Les rois ne se touchent jamais
rule-kings-apart-text = Un roi ne peut pas aller à côté de l’autre roi.
rule-kings-apart-ruling-1 = Un roi garde toujours toutes ses cases voisines, même par-delà les arêtes.

## CuChess: Checkmate

rule-checkmate-title = Échec et mat
rule-checkmate-text = Un échec qu’aucun coup ne peut parer est un mat. Il gagne la partie, et l’emporte sur toute nulle. Contre un roi seul, roi et dame peuvent toujours mater en 10 coups au plus, et roi et tour en 22.

## CuChess: Stalemate

rule-stalemate-title = Le pat
rule-stalemate-text = Si le camp qui doit jouer n’est pas en échec et n’a aucun coup permis, la partie est nulle.

## CuChess: Too few pieces

rule-material-title = Trop peu de pièces
rule-material-text = Roi seul contre roi seul, contre roi et fou, ou contre roi et cavalier : la partie est nulle aussitôt, car aucun mat n’est possible.

## CuChess: Repetition

rule-repetition-title = La répétition
rule-repetition-text = La partie est nulle dès qu’une position apparaît pour la troisième fois, avec les mêmes pièces, le même camp au trait et la même prise en passant permise. La première position de la partie compte.

## CuChess: Fifty moves

rule-fifty-moves-title = Les cinquante coups
rule-fifty-moves-text = Une fois le dernier pion pris ou promu, chaque camp a cinquante coups. Si personne n’a maté d’ici là, la partie est nulle aussitôt. Les prises ne relancent pas le compte, et il ne court pas tant qu’il reste un pion.

## CuChess: Resigning, agreeing and clocks

rule-agreement-title = Abandon, accord et pendule
rule-agreement-text = Un joueur peut abandonner, et les deux peuvent convenir de la nulle. Avec une pendule, le joueur qui n’a plus de temps perd, ou fait nulle si l’autre n’a que son roi.

## CuChess: Writing moves

rule-notation-title = Écrire les coups
rule-notation-text = Les grandes faces ont les colonnes a à l et les rangées 1 à 6. La base blanche a les colonnes x, y et z, et la noire s, t et u, avec les rangées 1 à 3. Un coup s’écrit avec la lettre anglaise de la pièce (K roi, Q dame, R tour, B fou, N cavalier, rien pour un pion) et les deux cases : b1-b3, Qy3xb4+, a6-s3=Q, Rb2-b6#. On peut aussi taper des formes courtes, comme b3 et Qxb4.

## CuChess: Variations

rule-variations-title = Les variantes
rule-variations-text = Avec Bases mélangées, les huit pièces blanches partent de n’importe quelles cases de la base, selon l’une des 45 360 dispositions, et les noires en sont le reflet. Une règle maison, active seulement si tu la choisis, compte les cinquante coups comme aux échecs : depuis la dernière prise ou le dernier coup de pion.

## CuChess: Set-up positions

rule-set-ups-title = Positions composées
rule-set-ups-text = Une position est jouable si chaque camp a un roi, si aucun pion n’est sur une base, et si le camp qui attend n’est pas en échec. Une case de prise en passant doit avoir son pion devant elle, et les deux cases par où il est venu doivent être vides. Il n’est pas nécessaire de pouvoir atteindre la position depuis le départ.

## CuBar: The deal and the turns

rule-deal-title = La donne et les tours
rule-deal-text = On joue de deux à quatre, sur un cube de 54 trous. Le sac contient 14 picots de chaque couleur : rouge, jaune, vert et bleu. Chaque joueur en pioche 7 et les cache. Tout le monde voit le cube, le nombre de picots de chaque réserve et du sac, et qui a pioché, mais pas quoi. Le siège 1 commence, puis chacun joue à son tour.
rule-deal-ruling-1 = Les trous sont nommés comme les cases de CuChess, avec les rangées 1 à 3.

## CuBar: Rows

rule-rows-title = Les lignes
rule-rows-text = À ton tour, tu poses un ou plusieurs picots de ta réserve dans des trous vides. À la fin du tour, chaque nouveau picot doit être dans une ligne droite et continue de trois ou quatre picots de sa couleur.

## CuBar: Rows go over edges

rule-rings-title = Les lignes franchissent les arêtes
rule-rings-text = Une ligne peut continuer tout droit par-delà une arête du cube.
rule-rings-ruling-1 = Tout droit veut dire le long d’un des neuf anneaux de douze trous qui font le tour du cube. Chaque trou est sur deux d’entre eux.

## CuBar: No diagonals

rule-diagonals-title = Pas de diagonales
rule-diagonals-text = Trois picots en diagonale ne font pas une ligne.
rule-diagonals-ruling-1 = Le livret demande seulement une ligne droite. Ici, ce n’est jamais une diagonale.

## CuBar: Adding to what stands

rule-adding-title = Ajouter à ce qui est posé
rule-adding-text = Un ou deux picots suffisent s’ils font une ligne de trois ou quatre avec des picots déjà sur le cube, peu importe qui les a posés. Tu peux allonger une ligne, en croiser une, ou combler un vide entre deux picots.
rule-adding-ruling-1 = Les picots ajoutés sont de la couleur de leur ligne.

## CuBar: The limit of four

rule-limit-title = La limite de quatre
rule-limit-text = Aucune ligne ne peut dépasser quatre picots, sur une face ou par-delà une arête.
rule-limit-ruling-1 = Une ligne est d’une seule couleur : des couleurs différentes peuvent donc se toucher librement.

## CuBar: Several steps in a turn

rule-steps-title = Plusieurs étapes par tour
rule-steps-text = En un tour, tu peux poser ou compléter autant de lignes que tu veux, de toutes les couleurs et dans n’importe quel ordre.
rule-steps-ruling-1 = Les picots posés plus tôt dans le tour comptent comme déjà sur le cube : on peut donc en poser cinq d’une couleur en croix.
rule-steps-ruling-2 = Rien ne t’oblige à poser tout ce que tu pourrais.

## CuBar: Drawing and passing

rule-drawing-title = Piocher et passer
rule-drawing-text = Un joueur qui ne peut pas poser pioche un picot dans le sac.
rule-drawing-ruling-1 = Un joueur qui peut poser doit poser.
rule-drawing-ruling-2 = Piocher finit le tour, même si le nouveau picot a une place.
rule-drawing-ruling-3 = Quand le sac est vide, un joueur qui ne peut pas poser passe.

## CuBar: Going out

rule-going-out-title = Tout poser
rule-going-out-text = Le premier joueur qui vide sa réserve gagne. Il n’y a ni pendule ni abandon : l’ordinateur prend le siège d’un joueur qui s’en va. Pour la revanche, chacun avance d’un siège.

## CuBar: A blocked game

rule-blocked-title = Une partie bloquée
rule-blocked-text = Si personne ne peut jouer, le joueur qui a le moins de picots gagne.
rule-blocked-ruling-1 = Cela arrive dès que le sac est vide et que personne ne peut poser, sans que chacun ait à passer.
rule-blocked-ruling-2 = En cas d’égalité, la victoire est partagée.

## CuBar: House rules and set-ups

rule-bar-variations-title = Règles maison et positions composées
rule-bar-variations-text = Deux règles maison ne s’appliquent que si tu les choisis : un joueur qui pourrait poser peut piocher, mais pas passer ; et la limite de quatre compte les picots de toute couleur qui se touchent. Une position composée est jouable si elle a au plus 14 picots par couleur, aucune ligne de plus de quatre, et deux à quatre réserves, dont une au plus est vide. Ses picots n’ont pas besoin de former des lignes.
