### The words of the courses, in reading order. Their boards and tasks are in assets/lessons/.

## CuChess: New to chess

course-basics-title = Je découvre les échecs
course-basics-summary = Le plateau, chaque pièce, l’échec et le mat, et une première partie. Pas besoin de connaître les échecs.

## CuChess: New to chess: The board

lesson-board-title = Le plateau
lesson-board-summary = Un solide, mis à plat

lesson-board-fold-goal = CuChess, ce sont les échecs autour de deux cubes collés. Cette croix, le patron, est leur surface mise à plat. Plie-le, puis déplie-le.
lesson-board-fold-hint = Regarde les arêtes colorées : celles qui ont le même numéro se rejoignent.
lesson-board-fold-done = Quatre grandes faces et deux bases font 90 cases. En bas à gauche, Glisser déplace le patron, Retourner renverse le plateau et Vue solide agrandit le solide.

lesson-board-twins-goal = Deux arêtes de même numéro et de même couleur n’en font qu’une sur le solide. Clique sur la case qui touche i4 par l’arête 1.
lesson-board-twins-wrong = Regarde près de l’autre arête 1, tout à gauche, sur la même rangée que i4.
lesson-board-twins-hint = Pointe i4, et sa voisine s’allume.
lesson-board-twins-done = Les rangées font tout le tour : après la colonne i vient la colonne j. Si tu fais glisser ou retournes le patron, une autre arête est à ses bouts, avec son propre numéro.

lesson-board-base-goal = La face du bas est la base blanche, et toutes les colonnes y mènent. Clique sur la case qui touche e1 par l’arête 6.
lesson-board-base-wrong = e1 est au milieu de son arête 6 : sa voisine est donc au milieu de l’autre.
lesson-board-base-hint = Pointe e1, ou plie le patron et regarde.
lesson-board-base-done = La colonne e continue par z2, y2 et x2.

lesson-board-far-base-goal = La face du haut est la base noire. Clique sur la case qui touche h6 par l’arête 4.
lesson-board-far-base-wrong = Trouve l’autre arête 4, tout en haut.
lesson-board-far-base-hint = Pointe h6, et sa voisine s’allume.
lesson-board-far-base-done = Éloignées sur le patron, côte à côte sur le solide.

lesson-board-corner-goal = À un coin du solide, trois cases seulement se touchent. Clique sur les deux qui touchent c1 à son coin.
lesson-board-corner-wrong = Toutes deux touchent c1 par un côté, chacune sur une autre face.
lesson-board-corner-hint = L’une est à droite de c1, l’autre en dessous.
lesson-board-corner-done = Un échiquier plat aurait ici une quatrième case. À cause de ce vide, aucune diagonale ne passe par un coin.

## CuChess: New to chess: Pegs and stickers

lesson-pegs-title = Picots et gommettes
lesson-pegs-summary = À chaque pièce son picot

lesson-pegs-knights-goal = Sur le vrai jeu, les pièces sont des picots : pions jaunes, cavaliers verts, fous rouges, tours bleues. Clique sur les deux cavaliers de la base du bas.
lesson-pegs-knights-wrong = Les cavaliers sont verts, et ceux des Blancs sont sur la base du bas.
lesson-pegs-knights-hint = Ils sont dans des coins opposés.
lesson-pegs-knights-done = D’habitude, l’application dessine une figure d’échecs sur chaque picot. Tu peux l’enlever dans Réglages.

lesson-pegs-queen-goal = Une étoile dorée fait d’un picot rouge une dame, et d’un picot bleu un roi. Clique sur la dame blanche.
lesson-pegs-queen-wrong = La dame est rouge avec une étoile dorée, sur la base du bas.
lesson-pegs-queen-hint = Elle est derrière le pion b1.
lesson-pegs-queen-done = Son roi est de l’autre côté de la base, en y1.

lesson-pegs-king-goal = Chaque picot des Noirs porte aussi une étoile argentée. Clique sur le roi noir.
lesson-pegs-king-wrong = Le roi noir est bleu, avec une étoile dorée et une argentée.
lesson-pegs-king-hint = L’armée noire est le reflet de l’armée blanche.
lesson-pegs-king-done = Chaque camp a douze pions, et les huit pièces habituelles sur sa base.

lesson-pegs-first-move-goal = Les Blancs commencent. Clique sur un pion ou un cavalier, puis sur un point, pour jouer un coup. Tu peux aussi le glisser.
lesson-pegs-first-move-hint = Les pions montent sur le patron, vers la base noire.
lesson-pegs-first-move-done = Voilà un coup de CuChess. Vois maintenant ce que les arêtes changent pour chaque pièce.

## CuChess: New to chess: The rook

lesson-rook-title = La tour
lesson-rook-summary = Tout droit, par une arête

lesson-rook-face-goal = La tour va tout droit, aussi loin qu’elle veut. Clique dessus, et ramasse les étoiles.
lesson-rook-face-hint = Monte la colonne, puis suis la rangée.
lesson-rook-face-done = Moins tu joues de coups, plus tu gagnes d’étoiles.

lesson-rook-edge-goal = Une tour franchit une arête tout droit, comme si les deux faces étaient à plat. Ramasse les étoiles.
lesson-rook-edge-hint = La rangée 3 continue après le pli, jusqu’en e3.
lesson-rook-edge-done = Toutes les pièces peuvent franchir une arête.

lesson-rook-round-goal = Les arêtes coupées du patron ne sont pas des murs. Sors par l’arête 1, et reviens de l’autre côté.
lesson-rook-round-hint = Prends la tour et pointe k4 pour voir le chemin.
lesson-rook-round-done = Sur le solide, le chemin de h4 à k4 est une ligne droite.

lesson-rook-base-goal = Les colonnes continuent sur les bases. Suis la colonne e par l’arête 6, et ramasse les étoiles.
lesson-rook-base-hint = Depuis e4, la tour entre en z2 et file vers la gauche.
lesson-rook-base-done = Les cases pâles à côté de la face d’une pièce sont ses voisines cachées. Tu peux aussi cliquer dessus.

lesson-rook-limit-goal = Aucun coup ne franchit deux arêtes. Essaie d’atteindre l’étoile en un coup, vois pourquoi ça rate, puis fais-le en deux.
lesson-rook-limit-hint = Arrête-toi en chemin, sur la face d–f ou sur la face j–l.
lesson-rook-limit-done = Une arête par coup : c’est la grande règle de CuChess.

## CuChess: New to chess: The bishop

lesson-bishop-title = Le fou
lesson-bishop-summary = Diagonales et coins

lesson-bishop-face-goal = Le fou va en diagonale, aussi loin qu’il veut. Ramasse les étoiles.
lesson-bishop-face-hint = En haut à droite, puis en haut à gauche.
lesson-bishop-face-done = Une face n’a que trois cases de large : un fou rencontre vite une arête.

lesson-bishop-edge-goal = Une diagonale continue après une arête. Ramasse les étoiles.
lesson-bishop-edge-hint = Va d’abord en e5.
lesson-bishop-edge-done = Chacun de ces coups a franchi une seule arête.

lesson-bishop-base-goal = Ce fou est chez lui, sur sa base. Sors-le par l’arête 6 jusqu’à l’étoile.
lesson-bishop-base-hint = Prends-le : les cases pâles montrent la face d–f posée à côté de la base.
lesson-bishop-base-done = Tout droit depuis z2, c’est e1 : les diagonales mènent donc en d1 et en f1.

lesson-bishop-corner-goal = Aucune diagonale ne passe par un coin, ni ne relie deux cases d’un coin. L’étoile est juste à côté, mais le fou doit faire un détour.
lesson-bishop-corner-hint = Passe par la base : d’abord y3, puis x2.
lesson-bishop-corner-done = Le fou a fini par arriver à côté : ici, il n’est donc pas lié à une couleur.

lesson-bishop-hunt-goal = Une pièce en prend une autre en allant sur sa case. Prends les trois pions ; ils ne bougeront pas.
lesson-bishop-hunt-hint = La première diagonale sort par l’arête 1.
lesson-bishop-hunt-done = Un fou zigzague autour du solide, une arête à la fois.

## CuChess: New to chess: The knight

lesson-knight-title = Le cavalier
lesson-knight-summary = Saute picots et arêtes

lesson-knight-face-goal = Le cavalier saute de deux cases dans un sens et d’une sur le côté, par-dessus tout. Ramasse les étoiles.
lesson-knight-face-hint = Saute par-dessus les pions, en c3.
lesson-knight-face-done = Rien ne bloque un cavalier.

lesson-knight-edge-goal = Un saut peut franchir une arête, même coupée. Ramasse les étoiles.
lesson-knight-edge-hint = Depuis h3, deux cases à droite, c’est la colonne j.
lesson-knight-edge-done = Loin des coins, un cavalier a toujours huit sauts.

lesson-knight-corner-goal = Dans un coin, certains sauts franchiraient deux arêtes. Clique sur les six cases que ce cavalier peut atteindre.
lesson-knight-corner-hint = Deux sont sur sa face, deux sur la face de gauche, et deux sur la base.
lesson-knight-corner-done = Mets à plat une face voisine à la fois, et saute comme d’habitude.

lesson-knight-base-goal = Sors le cavalier de sa base par l’arête 6, et prends les deux pions.
lesson-knight-base-hint = z3 touche d1 : e2 est donc à deux cases devant et une sur le côté.
lesson-knight-base-done = Depuis z3, un cavalier peut sortir sur deux faces.

## CuChess: New to chess: The queen

lesson-queen-title = La dame
lesson-queen-summary = Tour et fou à la fois

lesson-queen-face-goal = La dame se déplace comme une tour ou comme un fou. Ramasse les étoiles.
lesson-queen-face-hint = En diagonale, tout droit, en diagonale.
lesson-queen-face-done = Elle règne sur sa face.

lesson-queen-edge-goal = La dame, elle aussi, ne franchit qu’une arête par coup. Ramasse les étoiles.
lesson-queen-edge-hint = Commence par la diagonale vers e5.
lesson-queen-edge-done = En trois coups, elle a presque fait le tour.

lesson-queen-corner-goal = Depuis un coin, la dame va sur une autre case de ce coin comme une tour, et ne peut que continuer tout droit. Ramasse l’étoile.
lesson-queen-corner-hint = Elle ne peut pas tourner en x3. Arrête-toi en x2 ou en y3.
lesson-queen-corner-done = Sur le solide, a1, x3 et y2 semblent alignées, mais elles ne le sont pas.

## CuChess: New to chess: The king

lesson-king-title = Le roi
lesson-king-summary = Un pas, même par une arête

lesson-king-face-goal = Le roi se déplace d’une case, dans toutes les directions. Ramasse les étoiles.
lesson-king-face-hint = Deux pas en diagonale.
lesson-king-face-done = Lent, comme toujours.

lesson-king-edge-goal = Tant qu’il n’est pas en échec, le roi peut franchir une arête. Mène-le de sa base jusqu’aux étoiles.
lesson-king-edge-hint = y1 touche h1 par l’arête 7.
lesson-king-edge-done = Le roi commence juste derrière le pion h1.

lesson-king-corner-goal = Sur une case de coin, le roi n’a que sept cases voisines. Clique sur chacune.
lesson-king-corner-hint = Trois sont sur sa face, deux sur la face de gauche, et deux sur la base.
lesson-king-corner-done = La huitième serait le vide du coin.

## CuChess: New to chess: The pawn

lesson-pawn-title = Le pion
lesson-pawn-summary = En passant et promotion

lesson-pawn-step-goal = Un pion monte sa colonne, et depuis sa rangée de départ il peut faire deux pas. Atteins l’étoile.
lesson-pawn-step-hint = Commence par le double pas.
lesson-pawn-step-done = Les pions blancs vont vers la rangée 6, et les noirs vers la rangée 1.

lesson-pawn-take-goal = Un pion prend en diagonale, même par-delà une arête, jamais droit devant. Prends les deux pions étoilés.
lesson-pawn-take-hint = La colonne j touche la colonne i par l’arête 1.
lesson-pawn-take-done = Ici, pas de pion du bord : chaque colonne a deux voisines.

lesson-pawn-en-passant-goal = Le pion noir vient de faire deux pas, en frôlant le tien. Prends-le en passant, comme s’il n’en avait fait qu’un.
lesson-pawn-en-passant-wrong = La prise en passant n’est permise que tout de suite, au coup suivant.
lesson-pawn-en-passant-hint = Va sur la case qu’il a traversée.
lesson-pawn-en-passant-done = On dit « en passant » parce que le pion est pris pendant qu’il passe.

lesson-pawn-en-passant-edge-goal = La prise en passant marche aussi par-delà une arête. Prends le pion qui vient de jouer.
lesson-pawn-en-passant-edge-wrong = Sur le solide, un de tes pions est juste à côté de j4.
lesson-pawn-en-passant-edge-hint = Regarde derrière l’arête 1.
lesson-pawn-en-passant-edge-done = Un double pas à l’autre bout du patron peut quand même frôler ton pion.

lesson-pawn-promote-goal = Un pion qui arrive sur la base adverse devient dame, tour, fou ou cavalier. Ramasse les deux étoiles.
lesson-pawn-promote-hint = La colonne e mène en u2 par l’arête 3. Choisis une dame ou une tour.
lesson-pawn-promote-done = La rangée 6 n’est pas la fin : la promotion vient un pas plus loin.

lesson-pawn-corner-goal = Dans un coin, un pion n’a qu’une diagonale, et ne peut pas prendre sur la case de coin devant lui. Joue sa seule prise.
lesson-pawn-corner-wrong = Le pion a6 peut prendre quelque chose.
lesson-pawn-corner-hint = s3 et l6 sont dans le même coin que lui. Pas t3.
lesson-pawn-corner-done = Il n’avance en s3 que si cette case est vide.

lesson-pawn-knight-goal = La dame n’est pas toujours le meilleur choix. Ramasse les deux étoiles en deux coups.
lesson-pawn-knight-hint = Quelle pièce va de t3 à c5 en un coup ?
lesson-pawn-knight-done = Tu peux choisir parmi les quatre, quelles que soient les pièces déjà sur le plateau.

## CuChess: New to chess: Check

lesson-check-title = L’échec
lesson-check-summary = Ton roi est attaqué

lesson-check-give-goal = Un roi attaqué est en échec. Fais échec avec la tour.
lesson-check-give-hint = Va sur la rangée ou la colonne du roi.
lesson-check-give-done = Les Noirs doivent maintenant parer l’échec.

lesson-check-edge-goal = Un échec peut franchir une arête, jamais deux. Une de tes tours est assez près : fais échec.
lesson-check-edge-wrong = La tour doit atteindre la rangée 5 sur une face voisine de celle du roi.
lesson-check-edge-hint = La face j–l touche celle du roi. La face g–i lui est opposée.
lesson-check-edge-done = Aucune pièce ne peut faire échec à un roi sur la face opposée.

lesson-check-face-goal = Un roi en échec ne peut pas quitter sa face. Essaie d’aller en d3 pour voir, puis sors de l’échec.
lesson-check-face-hint = Seule la colonne b est sûre.
lesson-check-face-done = Quand le roi est en échec, les arêtes de sa face sont des murs.

lesson-check-escapes-goal = Ton roi est en échec. Clique sur les trois cases où il peut aller.
lesson-check-escapes-hint = Il doit rester sur sa face, et quitter la colonne de la tour.
lesson-check-escapes-done = Sans l’échec, il aurait eu aussi la colonne l.

lesson-check-take-goal = Le pion fait échec par-delà l’arête : ton roi ne peut même pas le prendre. Prends-le avec une autre pièce.
lesson-check-take-wrong = Ce coup pare l’échec, mais on peut prendre le pion.
lesson-check-take-hint = Seul le roi est retenu sur sa face.
lesson-check-take-done = Tes autres pièces franchissent les arêtes comme d’habitude.

lesson-check-block-goal = Ton roi est en échec et n’a aucune case sur sa face. Mets une pièce en travers.
lesson-check-block-hint = Le fou peut atteindre la rangée 1.
lesson-check-block-done = Voilà les trois façons de parer un échec : fuir, prendre ou s’interposer.

lesson-check-pin-goal = Tu ne dois jamais laisser ton roi en échec. Prends le pion avec la pièce qui est libre de bouger.
lesson-check-pin-wrong = Le pion b5 est toujours là.
lesson-check-pin-hint = Le cavalier est cloué par la tour f3.
lesson-check-pin-done = Un clouage marche aussi par-delà une arête.

lesson-check-kings-goal = Deux rois ne se touchent jamais, même par-delà une arête. Clique sur les cinq cases où ton roi peut aller.
lesson-check-kings-hint = Le roi noir garde trois des cases autour du tien.
lesson-check-kings-done = Un roi garde toujours toutes ses cases voisines.

## CuChess: New to chess: Checkmate

lesson-mate-title = Échec et mat
lesson-mate-summary = Piège le roi sur sa face

lesson-mate-rooks-goal = Le mat est un échec qu’on ne peut pas parer : il gagne la partie. Une face n’a que trois colonnes : mate en un coup.
lesson-mate-rooks-hint = Une tour garde déjà la colonne b. Fais échec sur la colonne a.
lesson-mate-rooks-done = Le roi ne peut pas fuir sur la colonne l. Pointe les cases autour de lui pour voir pourquoi chacune est interdite.

lesson-mate-row-goal = Le roi noir est enfermé par ses propres pions. Mate en un coup.
lesson-mate-row-hint = Fais échec sur la rangée 6, depuis la face voisine.
lesson-mate-row-done = La base est vide et à un pas, mais un roi en échec ne peut pas y aller.

lesson-mate-queen-goal = Ton roi peut protéger la dame quand elle se colle au roi adverse. Mate en un coup.
lesson-mate-queen-hint = b5 touche toutes les cases qui lui restent.
lesson-mate-queen-done = Chaque face a ses quatre coins où se faire mater.

lesson-mate-base-goal = Une base ne fait que trois cases sur trois. Mate en un coup.
lesson-mate-base-hint = La colonne e mène au milieu de la base par l’arête 3.
lesson-mate-base-done = Une dame protégée au milieu d’une base la couvre tout entière.

lesson-mate-rook-goal = Les rois se font face. Mate en un coup.
lesson-mate-rook-hint = Ton roi garde la colonne b. La tour doit prendre la colonne a.
lesson-mate-rook-done = Roi et tour peuvent toujours forcer le mat, en 22 coups au plus.

lesson-mate-ladder-goal = Chasse le roi de la colonne du milieu par un échec, puis mate-le. Deux coups suffisent.
lesson-mate-ladder-hint = Commence par un échec sur la colonne b.
lesson-mate-ladder-done = Les échecs retiennent un roi sur sa face : continue d’en donner.

lesson-mate-queen-two-goal = Roi et dame contre roi seul. Mate en deux coups.
lesson-mate-queen-two-hint = Cherche le coup qui lui laisse le moins de cases.
lesson-mate-queen-two-done = Roi et dame peuvent toujours forcer le mat, en 10 coups au plus.

## CuChess: New to chess: Draws

lesson-draws-title = La nulle
lesson-draws-summary = Quand personne ne gagne

lesson-draws-stalemate-goal = Un camp qui n’est pas en échec et ne peut pas jouer est pat : partie nulle. Enlève aux Noirs leur dernière case, sans faire échec.
lesson-draws-stalemate-hint = Les tours gardent tout sauf a5. Sers-toi de ton roi.
lesson-draws-stalemate-done = Hors échec, un roi peut franchir les arêtes : pour le pat, il faut aussi lui interdire ces cases.

lesson-draws-avoid-goal = Les Noirs n’ont aucun coup : une étourderie, et la partie est nulle. Mate en un coup.
lesson-draws-avoid-hint = Fais échec sur la rangée 6.
lesson-draws-avoid-done = Le mat l’emporte sur toutes les nulles.

lesson-draws-material-goal = Un cavalier ou un fou seul ne peut jamais mater : cette finale est nulle aussitôt. Tu es en difficulté : obtiens la nulle.
lesson-draws-material-hint = Prends la dernière pièce noire.
lesson-draws-material-done = Roi contre roi, la partie est nulle aussi.

lesson-draws-repetition-goal = Quand une position apparaît pour la troisième fois, la partie est nulle aussitôt. Le départ compte comme la première fois.
lesson-draws-repetition-step-1 = Fais sauter le cavalier de z3 à b2.
lesson-draws-repetition-step-2 = Ramène-le chez lui, en z3.
lesson-draws-repetition-step-3 = C’est la deuxième fois. Ressors en b2.
lesson-draws-repetition-step-4 = Et rentre encore une fois.
lesson-draws-repetition-wrong = Seul un aller-retour répète la position.
lesson-draws-repetition-hint = Fais des allers-retours avec le même cavalier.
lesson-draws-repetition-done = Trois fois : la partie est nulle, sans avoir à le demander. Les joueurs peuvent aussi convenir de la nulle, ou abandonner.

lesson-draws-last-pawn-goal = Le compte des cinquante coups ne commence que s’il n’y a plus de pion. Lance-le : prends le dernier pion.
lesson-draws-last-pawn-wrong = Tant qu’il reste un pion, le compte reste à zéro.
lesson-draws-last-pawn-hint = Monte tout droit la colonne b.
lesson-draws-last-pawn-done = Tu as maintenant cinquante coups pour mater. Les prises suivantes ne relancent pas le compte.

lesson-draws-fifty-goal = Les Noirs poursuivent ton roi depuis presque cinquante coups, sans pion sur le plateau. Joue le dernier coup du compte.
lesson-draws-fifty-hint = N’importe quel coup convient.
lesson-draws-fifty-done = Partie nulle. Avec une pendule, le joueur qui n’a plus de temps perd, sauf si l’autre camp n’a que son roi.

## CuChess: New to chess: Notation

lesson-notation-title = La notation
lesson-notation-summary = Lire et écrire les coups

lesson-notation-squares-goal = Les grandes faces ont les colonnes a à l et les rangées 1 à 6. Clique sur b1, puis h4, puis k6.
lesson-notation-squares-wrong = Cherche la lettre sous le patron, et le chiffre sur son côté.
lesson-notation-squares-hint = Les colonnes j, k et l sont à gauche du patron.
lesson-notation-squares-done = Les pions blancs partent de la rangée 1, et les noirs de la rangée 6.

lesson-notation-bases-goal = La base blanche a les colonnes x, y et z, et la noire s, t et u. Clique sur y2 et s3.
lesson-notation-bases-wrong = Sur les deux bases, la rangée 3 est celle qui touche la face a–c.
lesson-notation-bases-hint = L’une est vide, et l’autre porte une tour.
lesson-notation-bases-done = Les dames partent de y3 et t3, et les rois de y1 et t1.

lesson-notation-read-goal = Un coup s’écrit avec la lettre anglaise de la pièce, sa case, un tiret et sa nouvelle case. Joue Nx1-k2.
lesson-notation-read-wrong = N est le cavalier (knight en anglais). Sa case vient d’abord, puis celle où il va.
lesson-notation-read-hint = Les lettres sont anglaises : K roi, Q dame, R tour, B fou et N cavalier.
lesson-notation-read-done = Un x à la place du tiret est une prise, + un échec, et # un mat.

lesson-notation-write-goal = Un pion n’a pas de lettre. Tape le coup que montre la flèche, puis appuie sur Entrée.
lesson-notation-write-wrong = Lis la lettre et le chiffre de chaque case sur le bord.
lesson-notation-write-hint = Tape e1-e3.
lesson-notation-write-done = La forme courte, e3, est comprise aussi. Tu peux taper tes coups dans toutes les parties.

lesson-notation-promotion-goal = Une promotion finit par = et la lettre anglaise de la nouvelle pièce. Tape le coup de la flèche, en faisant une dame.
lesson-notation-promotion-wrong = Nomme les deux cases, puis ajoute = et la lettre anglaise de la dame, Q.
lesson-notation-promotion-hint = Tape b6-t3=Q.
lesson-notation-promotion-done = Tu sais maintenant noter une partie jouée sur un vrai jeu.

lesson-notation-set-up-goal = Une position composée demande un roi par camp, aucun pion sur une base, et pas d’échec au camp qui attend. Clique sur le picot qui gâche celle-ci.
lesson-notation-set-up-wrong = Celui-là a le droit d’être là.
lesson-notation-set-up-hint = Regarde les bases.
lesson-notation-set-up-done = À part ça, tout est permis : pas besoin de pouvoir atteindre la position depuis le départ.

## CuChess: New to chess: First ideas

lesson-ideas-title = Premières idées
lesson-ideas-summary = Le centre est une bande

lesson-ideas-band-goal = Le centre n’est pas quatre cases, mais une bande : les rangées 3 et 4, tout autour. Prends-en une part avec un pion.
lesson-ideas-band-wrong = Ce coup n’atteint pas la rangée 3.
lesson-ideas-band-hint = N’importe quel double pas convient.
lesson-ideas-band-done = Aucune grande face n’est plus centrale qu’une autre.

lesson-ideas-develop-goal = Les pièces ne font pas grand-chose sur la base. Sors-en une.
lesson-ideas-develop-wrong = Un cavalier peut sortir tout de suite.
lesson-ideas-develop-hint = Les deux cavaliers sont libres.
lesson-ideas-develop-done = Les tours, les fous et la dame doivent attendre que les pions leur fassent de la place.

lesson-ideas-behind-goal = Ce qui semble loin sur le patron peut être tout près. Gagne une pièce.
lesson-ideas-behind-wrong = Une pièce noire n’est pas protégée, et ta tour l’attaque.
lesson-ideas-behind-hint = Suis la rangée 3 par l’arête 1.
lesson-ideas-behind-done = Avant chaque coup, regarde derrière les arêtes coupées.

lesson-ideas-danger-goal = Ta dame est attaquée par-derrière. Mets-la sur une case où rien ne peut la prendre.
lesson-ideas-danger-hint = Le fou h5 l’attaque par l’arête 1, et un pion le protège.
lesson-ideas-danger-done = En partie, « Montrer les menaces » et « Coach », dans le menu Affichage, t’aident à le voir.

lesson-ideas-opposite-goal = Aucune pièce n’attaque la face opposée à la sienne. Mets ta tour sur la face opposée à celle de la dame.
lesson-ideas-opposite-wrong = La dame est sur la face a–c : la face opposée est donc g–i.
lesson-ideas-opposite-hint = Va vers la droite sur la rangée 2.
lesson-ideas-opposite-done = Il lui faut un coup rien que pour s’en approcher.

lesson-ideas-fork-goal = Un cavalier près d’une arête attaque deux faces à la fois.
lesson-ideas-fork-step-1 = Attaque le roi et la dame d’un seul saut.
lesson-ideas-fork-step-2 = Le roi a dû bouger. Prends la dame.
lesson-ideas-fork-wrong = Ton cavalier peut gagner la dame.
lesson-ideas-fork-hint = Quelle case est à un saut de b5 et de e4 ?
lesson-ideas-fork-done = Fourchettes, clouages et enfilades marchent tous par-delà une arête.

lesson-ideas-shuffled-goal = Avec Bases mélangées, les pièces blanches partent au hasard sur la base, et les noires en miroir. Clique sur le roi noir, reflet du tien.
lesson-ideas-shuffled-wrong = Le roi est bleu, avec une étoile dorée.
lesson-ideas-shuffled-hint = Ton roi est au milieu de sa base.
lesson-ideas-shuffled-done = « Nouvelle partie » propose cette variante, et aussi les cinquante coups des échecs, en règle maison.

## CuChess: New to chess: A guided game

lesson-game-title = Une partie guidée
lesson-game-summary = Du premier coup au mat

lesson-game-opening-goal = Joue une partie avec les Blancs, coup après coup.
lesson-game-opening-step-1 = Ouvre un chemin à ta dame : avance le pion b1 de deux cases.
lesson-game-opening-step-2 = Les Noirs font pareil. Gagne aussi de l’espace sur la face voisine : de d1 à d3.
lesson-game-opening-step-3 = La case d1 est libre. Amènes-y le fou z2, par l’arête 6.
lesson-game-opening-step-4 = Un cavalier, maintenant : saute de z3 à e2.
lesson-game-opening-wrong = Cette partie suit un autre chemin.
lesson-game-opening-hint = Prends la pièce indiquée, et ses points apparaissent.
lesson-game-opening-done = Chaque camp a sa part de la bande, et des pièces en jeu.

lesson-game-middle-goal = La même partie continue.
lesson-game-middle-step-1 = Sors ta dame de la base, en b1.
lesson-game-middle-step-2 = Le pion noir attaque b3, mais ta dame le protège. Sors l’autre cavalier, de x1 à k2.
lesson-game-middle-step-3 = Les Noirs ont pris ton pion. Reprends avec la dame.
lesson-game-middle-wrong = Cette partie suit un autre chemin.
lesson-game-middle-hint = Prends la pièce indiquée, et ses points apparaissent.
lesson-game-middle-done = Un pion contre un pion, et ta dame est au centre.

lesson-game-mate-goal = Bien plus tard, le roi noir s’est aventuré juste hors de sa base.
lesson-game-mate-step-1 = Enferme-le : mets la tour en y3, d’où elle garde toute la colonne b.
lesson-game-mate-step-2 = Les Noirs auraient dû fuir par une arête tant qu’ils le pouvaient. Mate avec la dame.
lesson-game-mate-wrong = Il faut une colonne pour la tour et une pour la dame.
lesson-game-mate-hint = La tour prend la colonne b, et la dame la colonne c.
lesson-game-mate-done = La dame fait échec, la tour barre le côté, et le roi ne peut pas quitter sa face. À toi de jouer pour de vrai.

## CuChess: I know chess

course-from-chess-title = Je connais les échecs
course-from-chess-summary = Juste ce qui change par rapport aux échecs, en dix exercices. Ensuite, tu peux jouer.

## CuChess: I know chess: What differs

lesson-from-chess-title = Ce qui change
lesson-from-chess-summary = Arêtes, coins, échec

lesson-from-chess-solid-goal = Le plateau est l’extérieur de deux cubes collés, montré ici à plat. Plie-le, puis déplie-le.
lesson-from-chess-solid-hint = Les arêtes de même numéro se rejoignent.
lesson-from-chess-solid-done = Chaque armée part d’un bout, sa base, derrière un anneau de douze pions.

lesson-from-chess-edges-goal = Les pièces bougent comme aux échecs, et franchissent une arête tout droit. Les rangées font le tour, et les colonnes mènent aux bases.
lesson-from-chess-edges-hint = Sors par l’arête 1, puis descends la colonne.
lesson-from-chess-edges-done = Quand tu tiens une pièce, des cases pâles montrent les faces qui sont vraiment à côté.

lesson-from-chess-one-edge-goal = Un coup ne franchit qu’une arête. Même la dame a besoin de deux coups pour atteindre cette étoile.
lesson-from-chess-one-edge-hint = Arrête-toi sur une face entre les deux.
lesson-from-chess-one-edge-done = Aucune pièce n’attaque donc jamais la face opposée à la sienne.

lesson-from-chess-corner-goal = Aucune diagonale ne passe par un coin du solide. Fais contourner ce coin au fou, jusqu’à la case d’à côté.
lesson-from-chess-corner-hint = Passe par la base.
lesson-from-chess-corner-done = Le fou a changé de couleur en chemin. Ici, il peut atteindre toutes les cases.

lesson-from-chess-pawn-goal = Les pions prennent aussi par-delà les arêtes. Ils sont promus sur la base adverse, un pas après la rangée 6. Ramasse les étoiles.
lesson-from-chess-pawn-hint = La colonne j touche la colonne i par l’arête 1.
lesson-from-chess-pawn-done = Le double pas et la prise en passant sont comme aux échecs.

lesson-from-chess-face-rule-goal = La seule règle nouvelle : un roi en échec ne peut pas quitter sa face. Clique sur chaque case où ton roi peut aller.
lesson-from-chess-face-rule-hint = La colonne d est sur une autre face. Attention aussi au pion.
lesson-from-chess-face-rule-done = Hors échec, il franchit librement les arêtes. En échec, ce sont des murs.

lesson-from-chess-mate-goal = Le mat devient donc facile au milieu du plateau. Mate en un coup.
lesson-from-chess-mate-hint = Une tour garde déjà la colonne e.
lesson-from-chess-mate-done = Une face n’a que trois cases de large : tout roi est près d’un mur.

lesson-from-chess-no-capture-goal = Un roi en échec ne peut même pas prendre la pièce qui l’attaque, si elle est derrière une arête. Mate en un coup.
lesson-from-chess-no-capture-hint = Sur la face voisine, la dame n’a pas besoin de protection.
lesson-from-chess-no-capture-done = Une dame sans protection mate, collée au roi.

lesson-from-chess-spot-goal = Une attaque par-delà une arête se voit mal. Les Noirs attaquent une de tes pièces : clique dessus.
lesson-from-chess-spot-hint = Suis chaque ligne des Noirs à travers les arêtes coupées.
lesson-from-chess-spot-done = Avant chaque coup, regarde derrière l’arête 1 et sur les bases.

lesson-from-chess-king-headline = Mets ton roi à l’abri
lesson-from-chess-king-goal = Il n’y a pas de roque. À la place, l’ordinateur met presque toujours son roi au milieu de sa base. Fais pareil.
lesson-from-chess-king-wrong = Le roi est la pièce avec une croix, tout en bas.
lesson-from-chess-king-hint = Un pas vers le haut depuis y1.
lesson-from-chess-king-done = Dernier changement : les cinquante coups ne comptent que s’il n’y a plus de pion. Tu peux jouer, maintenant.

## CuChess: Seeing round an edge

course-edges-title = Voir derrière l’arête
course-edges-summary = On perd des parties sur des attaques venues d’une autre face. Apprends à les voir, puis défie le chrono.

## CuChess: Seeing round an edge: What is attacked?

lesson-attacked-title = Qui est attaqué ?
lesson-attacked-summary = Trouve la pièce en danger

lesson-attacked-row-goal = Une rangée ne s’arrête pas au bord du patron. Clique sur la pièce blanche que la tour attaque.
lesson-attacked-row-hint = Suis la rangée de la tour vers la droite, par l’arête 1.
lesson-attacked-row-done = Ce qui sort à droite revient à gauche, sur la même rangée.

lesson-attacked-diagonal-goal = Une diagonale continue aussi après une arête coupée. Clique sur la pièce que le fou attaque.
lesson-attacked-diagonal-hint = Chaque pas à droite monte ou descend aussi d’une rangée, même sur l’arête.
lesson-attacked-diagonal-done = Compte les rangées en traversant : une diagonale n’est jamais horizontale.

lesson-attacked-jump-goal = Un cavalier peut sauter une arête coupée. Clique sur la pièce qu’il attaque.
lesson-attacked-jump-hint = Compte deux colonnes vers la droite : i, puis j.
lesson-attacked-jump-done = Un cavalier sur la colonne h ou i est déjà près du bord gauche.

lesson-attacked-home-goal = Ta base n’est pas une cachette, car toutes les colonnes y mènent. Clique sur la pièce que la tour attaque.
lesson-attacked-home-hint = Les arcs pâles montrent où entre la colonne e.
lesson-attacked-home-done = Une colonne du côté du patron continue sur une rangée de la base.

lesson-attacked-far-base-goal = Une tour sur une base surveille quatre colonnes. Clique sur la pièce que celle-ci attaque.
lesson-attacked-far-base-hint = Sors de la base dans chacune des quatre directions.
lesson-attacked-far-base-done = Depuis s2, elle voit les colonnes a, e, i et k.

lesson-attacked-limit-goal = Une attaque, comme un coup, ne franchit qu’une arête. Clique sur la pièce que la dame attaque vraiment.
lesson-attacked-limit-hint = Sa rangée est un piège : compte les arêtes. Puis essaie ses diagonales.
lesson-attacked-limit-done = La tour est sur sa rangée, mais sur la face opposée.

lesson-attacked-two-goal = Deux de tes pièces sont attaquées. Clique sur les deux.
lesson-attacked-two-hint = Regarde les pièces noires une à une, et suis chaque ligne jusqu’au bout.
lesson-attacked-two-done = Pars des attaquants : il y a moins de lignes à suivre.

## CuChess: Seeing round an edge: From where?

lesson-attackers-title = D’où ça vient ?
lesson-attackers-summary = Trouve l’attaquant

lesson-attackers-row-goal = Ton cavalier est attaqué. Les deux tours sont sur sa rangée, mais une seule peut le prendre. Clique sur celle-là.
lesson-attackers-row-hint = Compte les arêtes dans chaque sens.
lesson-attackers-row-done = La tour qui semble la plus éloignée est la plus proche.

lesson-attackers-base-goal = Quelle tour attaque ta dame au milieu de sa base ?
lesson-attackers-base-hint = Regarde à partir de la dame, comme si elle était une tour.
lesson-attackers-base-done = Le milieu d’une base est sur les colonnes b, e, h et k.

lesson-attackers-knight-goal = Quel cavalier attaque ton fou ?
lesson-attackers-knight-hint = Imagine un cavalier sur la case du fou. Où pourrait-il sauter ?
lesson-attackers-knight-done = Une attaque marche dans les deux sens : tu peux donc regarder à partir de ta pièce.

lesson-attackers-blocked-goal = Une pièce sur le chemin arrête une attaque, sur n’importe quelle face. Clique sur la pièce qui attaque ta dame.
lesson-attackers-blocked-hint = Une des tours a la voie libre.
lesson-attackers-blocked-done = Ton propre pion arrête l’autre tour.

lesson-attackers-corner-goal = Les coins sont trompeurs. Clique sur la seule pièce qui attaque ta tour.
lesson-attackers-corner-hint = Aucune diagonale ne relie deux cases d’un même coin.
lesson-attackers-corner-done = Les deux fous touchent la tour, et aucun ne peut la prendre.

lesson-attackers-two-goal = Deux pièces attaquent ta dame. Clique sur les deux.
lesson-attackers-two-hint = Suis sa colonne, sa rangée et ses diagonales.
lesson-attackers-two-done = L’une vient de la base, l’autre de la face voisine.

## CuChess: Seeing round an edge: Which square is safe?

lesson-safe-title = Quelle case est sûre ?
lesson-safe-summary = Regarde avant de jouer

lesson-safe-knight-goal = Ton cavalier peut sauter sur chaque cercle. Clique sur celui où il ne peut pas être pris.
lesson-safe-knight-hint = Pour chaque cercle, regarde la tour, puis le fou.
lesson-safe-knight-done = Avant de lâcher une pièce, demande-toi ce qui attaque sa nouvelle case.

lesson-safe-pawns-goal = Les pions noirs prennent vers le bas, sur la colonne voisine. Clique sur le cercle sûr pour ton fou.
lesson-safe-pawns-hint = Un pion au bord d’une arête attaque aussi la face voisine.
lesson-safe-pawns-done = Un pion de la colonne j garde une case de la colonne i.

lesson-safe-base-rook-goal = La tour noire semble loin. Clique sur le seul cercle qu’elle n’attaque pas.
lesson-safe-base-rook-hint = La colonne t sort de la base par les deux bouts.
lesson-safe-base-rook-done = Une base n’attaque jamais l’autre : il faudrait deux arêtes.

lesson-safe-opposite-goal = Clique sur le cercle où la dame noire ne peut pas prendre la tienne.
lesson-safe-opposite-hint = Une face est hors de sa portée.
lesson-safe-opposite-done = Sur la face opposée, on est toujours à l’abri d’elle.

lesson-safe-run-goal = Ta tour est attaquée sur sa rangée. Clique sur le cercle où elle est à l’abri.
lesson-safe-run-hint = Tu peux rester sur la rangée, si tu vas assez loin.
lesson-safe-run-done = Derrière une deuxième arête, la même rangée est sûre.

lesson-safe-home-goal = Deux tours visent ta base par les côtés. Clique sur le cercle sûr pour ta dame.
lesson-safe-home-hint = Suis les deux colonnes à travers la base.
lesson-safe-home-done = Essaie maintenant le défi chrono, dans la liste des leçons.

## CuChess: Tactics

course-tactics-title = La tactique
course-tactics-summary = De petites ruses qui gagnent du matériel : celles des échecs, pliées sur une arête, et celles qui n’existent que sur ce solide.

## CuChess: Tactics: Hanging pieces

lesson-hanging-title = Pièces en prise
lesson-hanging-summary = Prends ce que rien ne garde
lesson-hanging-headline = Gagne une pièce

lesson-hanging-edge-goal = Une pièce attaquée que rien ne protège est en prise. Ta tour attaque deux pièces : prends celle qui est en prise.
lesson-hanging-edge-hint = Suis la rangée 4 dans les deux sens, et cherche les défenseurs.
lesson-hanging-edge-done = Le cavalier avait un pion derrière lui. Le fou n’avait personne.

lesson-hanging-base-goal = Une pièce peut être en prise même sur sa base. Prends-la.
lesson-hanging-base-hint = Suis la colonne de ta tour jusqu’au bout.
lesson-hanging-base-done = Une colonne ouverte mène droit chez l’adversaire.

lesson-hanging-false-guard-goal = Une pièce noire n’est protégée qu’en apparence. Prends-la.
lesson-hanging-false-guard-hint = Combien d’arêtes y a-t-il entre la tour et le cavalier noirs ?
lesson-hanging-false-guard-done = Un défenseur sur la face opposée ne défend rien.

lesson-hanging-hidden-guard-goal = Ta dame attaque deux pièces. L’une a un défenseur difficile à voir. Prends l’autre.
lesson-hanging-hidden-guard-hint = Regarde derrière l’arête 1 avant de prendre.
lesson-hanging-hidden-guard-done = La tour protégeait le cavalier par-derrière.

## CuChess: Tactics: The fork

lesson-fork-title = La fourchette
lesson-fork-summary = Deux cibles à la fois
lesson-fork-headline = Trouve la fourchette

lesson-fork-knight-goal = Une fourchette attaque deux pièces à la fois, et une seule peut fuir. Prends le roi et la tour en fourchette.
lesson-fork-knight-step-2 = Maintenant, ramasse ton butin.
lesson-fork-knight-hint = Ils sont aux deux bouts du patron, mais tout près sur le solide.
lesson-fork-knight-done = Une fourchette avec échec ne laisse pas le temps de sauver l’autre pièce.

lesson-fork-bishop-goal = Un fou au milieu d’une face atteint les deux faces voisines. Prends le roi et la tour en fourchette.
lesson-fork-bishop-step-2 = Maintenant, ramasse ton butin.
lesson-fork-bishop-hint = Où se croisent une diagonale du roi et une de la tour ?
lesson-fork-bishop-done = Ils étaient sur des faces opposées, et ne pouvaient pas s’aider.

lesson-fork-pawn-goal = Même un pion peut faire une fourchette. Attaque les deux cavaliers.
lesson-fork-pawn-step-2 = Maintenant, ramasse ton butin.
lesson-fork-pawn-wrong = Un cavalier est encore attaqué.
lesson-fork-pawn-hint = Il n’y a qu’une colonne entre les cavaliers.
lesson-fork-pawn-done = Un pion contre un cavalier, c’est un bel échange.

lesson-fork-rook-goal = Une tour sur une base attaque quatre colonnes à la fois. Prends le roi et le cavalier en fourchette.
lesson-fork-rook-step-2 = Maintenant, ramasse ton butin.
lesson-fork-rook-hint = Les colonnes b et e se croisent au milieu de chaque base.
lesson-fork-rook-done = Le milieu d’une base est la meilleure case d’une tour.

## CuChess: Tactics: The pin

lesson-pin-title = Le clouage
lesson-pin-summary = Interdit de bouger
lesson-pin-headline = Sers-toi d’un clouage

lesson-pin-rook-goal = Une pièce qui abrite son roi est clouée : elle ne peut pas s’écarter. Cloue la dame depuis une case protégée.
lesson-pin-rook-step-2 = Maintenant, ramasse ton butin.
lesson-pin-rook-wrong = Prends la dame tant que tu peux.
lesson-pin-rook-hint = La dame et le roi sont sur la même rangée.
lesson-pin-rook-done = Une dame vaut bien plus qu’une tour.

lesson-pin-bishop-goal = Un clouage marche par-delà une arête. Cloue la tour avec ton fou.
lesson-pin-bishop-step-2 = Maintenant, ramasse ton butin.
lesson-pin-bishop-hint = Suis la diagonale du roi vers la tour, et continue par l’arête 1.
lesson-pin-bishop-done = Ici, une tour vaut presque deux fous.

lesson-pin-pile-on-goal = Le cavalier est cloué par ta tour, mais un pion le protège. Attaque-le encore, avec une pièce qui vaut peu.
lesson-pin-pile-on-step-2 = Maintenant, ramasse ton butin.
lesson-pin-pile-on-hint = Une pièce clouée ne peut pas fuir un pion.
lesson-pin-pile-on-done = Cloue d’abord, puis attaque encore.

lesson-pin-no-guard-goal = Une pièce clouée ne protège rien. Trouve la pièce dont le défenseur est cloué, et prends-la.
lesson-pin-no-guard-hint = La colonne e mène à la case du roi noir.
lesson-pin-no-guard-done = Le cavalier ne peut pas reprendre, car il découvrirait son roi.

## CuChess: Tactics: The skewer

lesson-skewer-title = L’enfilade
lesson-skewer-summary = Échec, puis prise derrière
lesson-skewer-headline = Trouve l’enfilade

lesson-skewer-column-goal = Une enfilade est un échec avec une pièce derrière le roi. Il doit s’écarter, et tu la prends. Gagne ainsi la tour.
lesson-skewer-column-step-2 = Maintenant, ramasse ton butin.
lesson-skewer-column-hint = La colonne h franchit l’arête 4 et traverse la base noire par le milieu.
lesson-skewer-column-done = La tour semblait loin de son roi, mais elle était juste derrière.

lesson-skewer-row-goal = Prends le roi et la dame en enfilade.
lesson-skewer-row-step-2 = Maintenant, ramasse ton butin.
lesson-skewer-row-hint = Le roi doit être devant, et la dame derrière.
lesson-skewer-row-done = La rangée 4 continue par l’arête 1.

lesson-skewer-bishop-goal = Prends le roi et la dame en enfilade sur une diagonale.
lesson-skewer-bishop-step-2 = Maintenant, ramasse ton butin.
lesson-skewer-bishop-hint = Un petit pas à gauche suffit.
lesson-skewer-bishop-done = Un roi en échec ne franchit pas l’arête : il n’a donc pas pu aller la protéger.

lesson-skewer-base-goal = Ta tour peut prendre le roi et la dame en enfilade sans quitter sa base.
lesson-skewer-base-step-2 = Maintenant, ramasse ton butin.
lesson-skewer-base-hint = Quelle rangée de ta base mène à la colonne e ?
lesson-skewer-base-done = Un pas sur une base donne à une tour deux nouvelles colonnes.

## CuChess: Tactics: The discovery

lesson-discovery-title = La découverte
lesson-discovery-summary = Un coup, deux attaques
lesson-discovery-headline = Démasque une attaque

lesson-discovery-check-goal = Quand ton cavalier bouge, la tour derrière lui fait échec. Profite de ce coup gratuit pour attaquer la dame.
lesson-discovery-check-step-2 = Maintenant, ramasse ton butin.
lesson-discovery-check-hint = Trouve une case à un saut de la dame.
lesson-discovery-check-done = C’est un échec à la découverte. Les Noirs n’ont pas eu le temps de sauver la dame.

lesson-discovery-attack-goal = Ton fou est entre ta tour et la dame. Écarte-le en faisant échec.
lesson-discovery-attack-step-2 = Maintenant, ramasse ton butin.
lesson-discovery-attack-hint = L’échec vient de l’autre côté de l’arête 1.
lesson-discovery-attack-done = La pièce qui bouge crée une menace, et en démasque une autre.

lesson-discovery-pawn-goal = Un pion aussi peut donner un échec à la découverte. Fais-lui attaquer quelque chose en même temps.
lesson-discovery-pawn-step-2 = Maintenant, ramasse ton butin.
lesson-discovery-pawn-hint = Un pas, ou deux ?
lesson-discovery-pawn-done = Un petit pas a fait deux attaques.

lesson-discovery-double-headline = Fais un échec double
lesson-discovery-double-goal = Dans un échec double, ni prise ni interposition n’arrête les deux pièces : le roi doit bouger. Mate en un coup.
lesson-discovery-double-hint = Fais échec avec le cavalier, et la tour fera échec aussi.
lesson-discovery-double-done = Les Noirs attaquent ta tour, mais peu importe.

## CuChess: Tactics: Trapped pieces

lesson-trapped-title = Pièces enfermées
lesson-trapped-summary = Nulle part où fuir
lesson-trapped-headline = Enferme une pièce

lesson-trapped-bishop-goal = Une pièce sans case sûre est perdue dès que tu l’attaques. Attaque le fou avec un pion.
lesson-trapped-bishop-step-2 = Maintenant, ramasse ton butin.
lesson-trapped-bishop-wrong = Vise le fou.
lesson-trapped-bishop-hint = Les pions attaquent par-delà l’arête 1.
lesson-trapped-bishop-done = Ses propres pions lui fermaient le retour, et tu gardais le reste.

lesson-trapped-rook-goal = La tour noire est coincée par ses propres pions. Attaque-la avec un des tiens.
lesson-trapped-rook-wrong = Vise la tour.
lesson-trapped-rook-hint = Laisse un pion garder i3.
lesson-trapped-rook-done = La tour ne peut que se donner contre un pion.

lesson-trapped-knight-goal = Un cavalier dans un coin n’a que six sauts. Attaque-le sans lui en laisser un seul de sûr.
lesson-trapped-knight-step-2 = Maintenant, ramasse ton butin.
lesson-trapped-knight-wrong = Prends le cavalier.
lesson-trapped-knight-hint = Les pièces noires occupent quatre de ses cases, et un de tes pions garde les autres.
lesson-trapped-knight-done = Garde tes propres cavaliers loin des coins.

## CuChess: Tactics: Deflection

lesson-deflection-title = La déviation
lesson-deflection-summary = Écarte le défenseur
lesson-deflection-headline = Écarte le défenseur

lesson-deflection-take-goal = Ta tour attaque le fou, mais le cavalier le protège. Prends d’abord le défenseur.
lesson-deflection-take-step-2 = Maintenant, ramasse ton butin.
lesson-deflection-take-hint = La diagonale de ton fou passe sur la face voisine.
lesson-deflection-take-done = Tu as donné une pièce et tu en as pris deux.

lesson-deflection-chase-goal = Le cavalier protège le fou. Chasse-le.
lesson-deflection-chase-step-2 = Maintenant, ramasse ton butin.
lesson-deflection-chase-wrong = Le fou a perdu son défenseur.
lesson-deflection-chase-hint = Attaque le cavalier avec une pièce qui vaut moins.
lesson-deflection-chase-done = Le cavalier pouvait se sauver ou sauver le fou, mais pas les deux.

lesson-deflection-overload-goal = La tour noire a deux tâches : elle protège le cavalier et le fou. Éloigne-la de l’un des deux.
lesson-deflection-overload-step-2 = Maintenant, ramasse ton butin.
lesson-deflection-overload-hint = Commence par l’échange égal.
lesson-deflection-overload-done = C’est une déviation : la tour a dû reprendre, et a quitté son poste.

lesson-deflection-king-goal = Le roi protège sa tour depuis la face voisine. Éloigne-le d’elle.
lesson-deflection-king-step-2 = Maintenant, ramasse ton butin.
lesson-deflection-king-hint = Un échec sur sa colonne l’envoie du mauvais côté.
lesson-deflection-king-done = En échec, il n’a pas pu franchir l’arête pour rester près d’elle.

## CuChess: Tactics: Tricks of the solid

lesson-solid-tricks-title = Ruses du solide
lesson-solid-tricks-summary = Inconnues aux échecs

lesson-solid-tricks-no-recapture-headline = Gagne une pièce
lesson-solid-tricks-no-recapture-goal = Le roi protège le cavalier par-delà l’arête. Mais un roi en échec reste sur sa face.
lesson-solid-tricks-no-recapture-hint = Prends-le avec échec.
lesson-solid-tricks-no-recapture-done = Il ne peut pas reprendre : le cavalier était gratuit.

lesson-solid-tricks-bold-pawn-headline = Trouve la fourchette
lesson-solid-tricks-bold-pawn-goal = Une pièce qui fait échec par-delà une arête n’a pas besoin de protection. Prends le roi et la tour en fourchette.
lesson-solid-tricks-bold-pawn-step-2 = Maintenant, ramasse ton butin.
lesson-solid-tricks-bold-pawn-hint = La plus petite pièce suffit.
lesson-solid-tricks-bold-pawn-done = Sur un échiquier plat, le roi aurait simplement pris le pion.

lesson-solid-tricks-false-pin-headline = Gagne une pièce
lesson-solid-tricks-false-pin-goal = Ton cavalier semble cloué sur la rangée 3. Compte les arêtes, puis gagne une pièce.
lesson-solid-tricks-false-pin-hint = Ton roi est sur la face opposée à la tour.
lesson-solid-tricks-false-pin-done = Un clouage, comme un coup, ne franchit pas deux arêtes.

lesson-solid-tricks-base-mate-goal = Une base n’a que trois rangées, et des tours peuvent les couvrir depuis les grandes faces. Mate en un coup.
lesson-solid-tricks-base-mate-hint = Une tour garde déjà la rangée 2 de la base. Quelles colonnes mènent à la rangée 1 ?
lesson-solid-tricks-base-mate-done = Les tours ne se sont même pas approchées de lui.

## CuChess: The opening

course-openings-title = L’ouverture
course-openings-summary = Il n’y a pas encore de théorie. Ces habitudes viennent d’environ 300 parties de l’ordinateur contre lui-même.

## CuChess: The opening: First moves

lesson-first-moves-title = Premiers coups
lesson-first-moves-summary = Comme l’ordinateur

lesson-first-moves-king-headline = Mets ton roi à l’abri
lesson-first-moves-king-goal = Un roi en échec doit rester sur sa face. Mets le tien sur la case de sa base où il a le plus de place.
lesson-first-moves-king-wrong = Joue le roi, et garde-le sur la base.
lesson-first-moves-king-hint = Une seule case a ses huit voisines sur la base.
lesson-first-moves-king-done = L’ordinateur le fait tôt, neuf fois sur dix, puis garde son roi à la maison.

lesson-first-moves-shield-headline = Trouve les quatre boucliers
lesson-first-moves-shield-goal = Quatre colonnes passent par le milieu de ta base. Clique sur les quatre pions qui y abritent ton roi.
lesson-first-moves-shield-wrong = La colonne de ce pion passe à côté du roi.
lesson-first-moves-shield-hint = Regarde à partir du roi, comme s’il était une tour.
lesson-first-moves-shield-done = Le pion du milieu de chaque face. Ce sont ceux que l’ordinateur laisse en place le plus longtemps.

lesson-first-moves-path-goal = Ta dame est enfermée. Avance un pion pour qu’elle puisse quitter la base.
lesson-first-moves-path-wrong = Avance un pion qui gêne la dame.
lesson-first-moves-path-hint = Elle voit trois pions : un droit devant, et deux en diagonale.
lesson-first-moves-path-done = Les pions a1 et c1 la laissent sortir sans abîmer le bouclier du roi.

lesson-first-moves-queen-goal = Aux échecs, la dame attend. Ici, elle peut filer par n’importe quelle arête : sors-la tôt.
lesson-first-moves-queen-wrong = Mets la dame sur une case sûre, hors de la base.
lesson-first-moves-queen-hint = Utilise la case que ton pion a quittée.
lesson-first-moves-queen-done = L’ordinateur sort souvent sa dame vers le coup 7.

lesson-first-moves-knight-goal = Puis viennent les cavaliers, qui n’attendent aucun pion. Sors-en un de la base.
lesson-first-moves-knight-wrong = Mets un cavalier sur une case sûre, hors de la base.
lesson-first-moves-knight-hint = Les deux cavaliers sont dans des coins de la base.
lesson-first-moves-knight-done = L’ordinateur aime les cases du milieu de la rangée 2, surtout e2 et k2.

lesson-first-moves-bishop-goal = Les fous quittent la base en diagonale : avancer le pion de devant ne sert à rien.
lesson-first-moves-bishop-step-1 = Avance un pion qui libère le fou z2.
lesson-first-moves-bishop-step-2 = Maintenant, sors un fou.
lesson-first-moves-bishop-wrong = D’abord le pion, ensuite le fou.
lesson-first-moves-bishop-hint = La colonne e mène en z2. Ses diagonales vont vers les colonnes de chaque côté.
lesson-first-moves-bishop-done = Les tours viennent en dernier : l’ordinateur en sort rarement une dans les dix premiers coups.

## CuChess: The opening: Early dangers

lesson-early-dangers-title = Premiers dangers
lesson-early-dangers-summary = Dames exposées et raids

lesson-early-dangers-raid-headline = Punis le raid
lesson-early-dangers-raid-goal = En début de partie, une prise sur deux environ franchit une arête. La dame noire l’a oublié.
lesson-early-dangers-raid-wrong = Regarde ce qui attaque la dame.
lesson-early-dangers-raid-hint = Lesquelles de tes pièces sont à côté de la colonne j ?
lesson-early-dangers-raid-done = Une dame sortie tôt est forte, mais elle doit regarder des deux côtés.

lesson-early-dangers-threat-goal = Après chaque coup des Noirs, demande-toi ce qu’il attaque. Clique sur la pièce qui est maintenant en danger.
lesson-early-dangers-threat-hint = Le pion qui a joué prend des deux côtés de sa colonne.
lesson-early-dangers-threat-done = Un coup tranquille à un bout du patron était une menace à l’autre bout.

lesson-early-dangers-retreat-goal = Le pion noir attaque ta dame. Joue de façon que les Noirs ne puissent rien prendre.
lesson-early-dangers-retreat-hint = Reste hors de portée des pions et du cavalier.
lesson-early-dangers-retreat-done = Rien n’est perdu, et elle est toujours en jeu.

## CuChess: Endings

course-endings-title = Les finales
course-endings-summary = Transforme un avantage en victoire. Les Noirs défendent parfaitement, et tout coup qui garde le gain est bon.

## CuChess: Endings: King and queen

lesson-queen-ending-title = Roi et dame
lesson-queen-ending-summary = Mat en dix coups au plus

lesson-queen-ending-base-goal = Le roi noir est sur sa base, et le tien est tout près. Les échecs l’y retiennent. Joue jusqu’au mat.
lesson-queen-ending-base-hint = Fais échec sur une rangée de la base, depuis une case qu’il ne peut pas atteindre.
lesson-queen-ending-base-done = Une base est la plus petite face : c’est là qu’on mate le plus facilement.

lesson-queen-ending-wall-goal = À elle seule, la dame ne peut pas mater ce roi. Pousse-le au bord de sa face, et approche ton roi.
lesson-queen-ending-wall-hint = Garde les cases derrière l’arête, pour qu’il ne file pas. Laisse-lui un coup, sinon c’est pat.
lesson-queen-ending-wall-done = La dame l’enferme, et le roi vient l’aider.

lesson-queen-ending-far-goal = Maintenant depuis le début, avec ton roi très loin. Joue jusqu’au mat.
lesson-queen-ending-far-hint = Retiens-le d’abord sur une face avec la dame. Puis amène ton roi, en passant par ta base.
lesson-queen-ending-far-done = Enfermer, approcher, mater : cela gagne dans toutes les positions.

## CuChess: Endings: King and rook

lesson-rook-ending-title = Roi et tour
lesson-rook-ending-summary = La patience gagne

lesson-rook-ending-fence-goal = Le roi noir pourrait fuir sur la colonne l. Ferme cette porte avec la tour, puis mate.
lesson-rook-ending-fence-hint = La tour garde une colonne de la face voisine. Ensuite, les rois doivent se faire face.
lesson-rook-ending-fence-done = La tour reste hors de la face, et c’est ton roi qui pousse.

lesson-rook-ending-wait-goal = Pour mater, il faut faire échec quand les rois se font face. Cela demande parfois un coup d’attente.
lesson-rook-ending-wait-hint = Mets la tour sur la colonne l. Si les rois sont mal placés, déplace-la sur cette colonne.
lesson-rook-ending-wait-done = Une tour peut perdre un temps ; un roi seul ne le peut pas.

lesson-rook-ending-drive-goal = Pousse le roi vers un petit côté de sa face, et mate-le là.
lesson-rook-ending-drive-hint = Garde la colonne l avec la tour, et tiens ton roi de l’autre côté du sien.
lesson-rook-ending-drive-done = La tour d’un côté, le roi de l’autre : il n’a plus où aller.

lesson-rook-ending-base-goal = Le roi noir va fuir sa base. Suis-le, et mate.
lesson-rook-ending-base-hint = Enlève-lui des rangées avec la tour, et garde ton roi à un ou deux pas derrière lui.
lesson-rook-ending-base-done = C’est le plus difficile des mats élémentaires.

## CuChess: Endings: King and pawn

lesson-pawn-ending-title = Roi et pion
lesson-pawn-ending-summary = Promouvoir ou rattraper

lesson-pawn-ending-run-goal = Ton roi est trop loin pour aider : c’est une course. Mène le pion à la promotion.
lesson-pawn-ending-run-hint = Pas le temps de jouer le roi.
lesson-pawn-ending-run-done = Avant de courir, compte les pas jusqu’à la base : ceux du pion, et ceux de l’autre roi.

lesson-pawn-ending-escort-goal = Aux échecs, la partie serait nulle. Ici, un roi ne peut pas arrêter un pion protégé. Mène-le à la promotion.
lesson-pawn-ending-escort-hint = Écarte-toi, et fais monter ton roi à côté du pion.
lesson-pawn-ending-escort-done = Un roi à côté de son pion gagne toujours contre un roi seul.

lesson-pawn-ending-corner-goal = Un pion promu dans un coin gagne aussi. Mène-le à la promotion.
lesson-pawn-ending-corner-hint = Garde le pion protégé, et prends avec ton roi les cases qui bordent son chemin.
lesson-pawn-ending-corner-done = Ce solide n’a pas de pion du bord : chaque colonne a deux côtés.

lesson-pawn-ending-guard-goal = Cette fois, courir perd le pion. Trouve le seul coup gagnant, puis va à la promotion.
lesson-pawn-ending-guard-hint = Ton roi doit atteindre le pion aussi vite que le roi noir.
lesson-pawn-ending-guard-done = Protège-le d’abord, et plus rien ne presse.

lesson-pawn-ending-catch-goal = À toi de défendre. Ici, bloquer un pion ne sert à rien : gagne-le avant l’arrivée de son roi.
lesson-pawn-ending-catch-hint = Va vers la case devant le pion.
lesson-pawn-ending-catch-done = Un roi seul fait nulle en prenant le pion.

lesson-pawn-ending-catch-round-goal = Un seul coup fait nulle. Rattrape le pion.
lesson-pawn-ending-catch-round-hint = Va vers l’arête 1, et tiens le roi noir hors de ton chemin.
lesson-pawn-ending-catch-round-done = Le raccourci passait par-derrière.

## CuBar: First steps

course-first-steps-title = Premiers pas
course-first-steps-summary = Suis la main. Il y a très peu à lire.

## CuBar: First steps: Rows

lesson-cubar-rows-title = Les lignes
lesson-cubar-rows-summary = Trois ou quatre pareils

lesson-cubar-rows-three-goal = Pose un picot sur chaque étoile.
lesson-cubar-rows-three-wrong = Pose tes picots sur les étoiles.
lesson-cubar-rows-three-hint = Clique là où la main te montre.
lesson-cubar-rows-three-done = Trois picots font une ligne !

lesson-cubar-rows-column-goal = Fais une ligne de trois, où tu veux.
lesson-cubar-rows-column-hint = Clique sur trois trous alignés.
lesson-cubar-rows-column-done = Une ligne est couchée ou debout !

lesson-cubar-rows-rack-goal = Prends du jaune, couvre les étoiles.
lesson-cubar-rows-rack-wrong = Mets les jaunes sur les étoiles.
lesson-cubar-rows-rack-hint = Clique d’abord sur les jaunes.
lesson-cubar-rows-rack-done = Tu as choisi une couleur !

lesson-cubar-rows-choose-goal = Aligne trois picots pareils.
lesson-cubar-rows-choose-hint = Compte les picots par couleur.
lesson-cubar-rows-choose-done = Il y avait trois bleus !

lesson-cubar-rows-four-goal = Fais une ligne avec les quatre.
lesson-cubar-rows-four-wrong = Pose les quatre picots.
lesson-cubar-rows-four-hint = Continue après le trait.
lesson-cubar-rows-four-done = Une ligne peut en avoir quatre !

## CuBar: First steps: Oops!

lesson-cubar-take-back-title = Oups !
lesson-cubar-take-back-summary = Reprends un picot

lesson-cubar-take-back-place-goal = Maintenant, pose-le sur l’étoile.
lesson-cubar-take-back-place-wrong = Pose tes picots sur les étoiles.
lesson-cubar-take-back-place-hint = Clique là où la main te montre.
lesson-cubar-take-back-place-done = Tu peux toujours corriger !

lesson-cubar-take-back-colour-goal = Pose un picot vert ici.
lesson-cubar-take-back-colour-wrong = Mets les verts sur les étoiles.
lesson-cubar-take-back-colour-hint = Clique d’abord sur le picot vert.
lesson-cubar-take-back-colour-done = Une ligne a une seule couleur !

## CuBar: First steps: Round the cube

lesson-cubar-edges-title = Autour du cube
lesson-cubar-edges-summary = Les lignes se plient

lesson-cubar-edges-fold-goal = Plie-le pour faire un cube.
lesson-cubar-edges-fold-hint = Appuie sur le bouton vert.
lesson-cubar-edges-fold-done = La forme plate est un cube !

lesson-cubar-edges-side-goal = Pose un picot sur chaque étoile.
lesson-cubar-edges-side-wrong = Pose tes picots sur les étoiles.
lesson-cubar-edges-side-hint = Une étoile est tout à gauche.
lesson-cubar-edges-side-done = La ligne passe par-derrière !

lesson-cubar-edges-top-goal = Suis les étoiles jusqu’en haut.
lesson-cubar-edges-top-wrong = Pose tes picots sur les étoiles.
lesson-cubar-edges-top-hint = Une étoile est sur le dessus.
lesson-cubar-edges-top-done = Une ligne peut passer par-dessus !

## CuBar: First steps: Adding on

lesson-cubar-adding-title = Ajouter
lesson-cubar-adding-summary = Un picot peut suffire

lesson-cubar-adding-one-goal = Allonge la ligne rouge.
lesson-cubar-adding-one-hint = Pose ton picot sur une coche.
lesson-cubar-adding-one-done = Tu peux allonger chaque ligne !

lesson-cubar-adding-two-goal = Ajoute tes deux picots à un autre.
lesson-cubar-adding-two-wrong = Pose tes deux picots.
lesson-cubar-adding-two-hint = Monte depuis la ligne jaune.
lesson-cubar-adding-two-done = Un picot est dans deux lignes !

lesson-cubar-adding-match-goal = Trouve le bon picot pour la ligne.
lesson-cubar-adding-match-hint = Prends le bleu et vise une coche.
lesson-cubar-adding-match-done = Le bleu va avec le bleu !

lesson-cubar-adding-gap-goal = Comble un vide pour faire une ligne.
lesson-cubar-adding-gap-hint = Regarde entre les deux lignes.
lesson-cubar-adding-gap-done = Ton picot en relie deux autres !

lesson-cubar-adding-diagonal-goal = Fais une ligne droite, pas penchée.
lesson-cubar-adding-diagonal-hint = Deux picots sont déjà alignés.
lesson-cubar-adding-diagonal-done = Seules les lignes droites comptent !

## CuBar: First steps: Your first game

lesson-cubar-first-game-title = Ta première partie
lesson-cubar-first-game-summary = Joue une partie, et gagne

lesson-cubar-first-game-start-goal = Pose tous tes picots avant l’autre.
lesson-cubar-first-game-start-step-1 = Commence par une ligne rouge.
lesson-cubar-first-game-start-step-2 = Pose ton picot vert sur l’étoile.
lesson-cubar-first-game-start-wrong = Pose tes picots sur les étoiles.
lesson-cubar-first-game-start-hint = Clique là où la main te montre.
lesson-cubar-first-game-start-done = L’autre a dû piocher un picot !

lesson-cubar-first-game-middle-goal = La partie continue.
lesson-cubar-first-game-middle-step-1 = Rien à poser : pioche un picot.
lesson-cubar-first-game-middle-step-2 = Ajoute tes deux picots au bleu.
lesson-cubar-first-game-middle-wrong = Pose tes picots sur les étoiles.
lesson-cubar-first-game-middle-hint = Clique là où la main te montre.
lesson-cubar-first-game-middle-done = Plus que deux picots !

lesson-cubar-first-game-win-goal = Finis la partie.
lesson-cubar-first-game-win-step-1 = Pioche (en vrai, ça se fait seul).
lesson-cubar-first-game-win-step-2 = Pose tes derniers picots et gagne.
lesson-cubar-first-game-win-wrong = Pose tous tes picots.
lesson-cubar-first-game-win-hint = Trois picots jaunes font une ligne.
lesson-cubar-first-game-win-done = Tout est posé : tu as gagné !

## CuBar: All the rules

course-all-rules-title = Toutes les règles
course-all-rules-summary = La limite de quatre, les grands tours, la pioche, et les deux façons de gagner.

## CuBar: All the rules: Never five

lesson-cubar-limit-title = Jamais cinq
lesson-cubar-limit-summary = Quatre, pas plus

lesson-cubar-limit-full-goal = Aucune ligne ne dépasse quatre picots. Une de ces lignes est pleine : ajoute ton picot à l’autre.
lesson-cubar-limit-full-hint = Compte les picots de chaque ligne.
lesson-cubar-limit-full-done = Les deux lignes sont maintenant fermées.

lesson-cubar-limit-gap-goal = Combler un vide ne doit pas non plus faire cinq. Essaie le trou entouré, puis trouve une place qui marche.
lesson-cubar-limit-gap-hint = Pose à l’autre bout d’une paire.
lesson-cubar-limit-gap-done = La limite compte aussi par-delà les arêtes.

lesson-cubar-limit-colours-goal = La limite ne compte qu’une couleur. Pose du vert sur les étoiles, juste après la ligne rouge.
lesson-cubar-limit-colours-wrong = Pose cette ligne sur les étoiles.
lesson-cubar-limit-colours-hint = Des couleurs différentes peuvent se toucher.
lesson-cubar-limit-colours-done = Si tu préfères, « Nouvelle partie » a une règle maison qui compte toutes les couleurs.

## CuBar: All the rules: Big turns

lesson-cubar-turns-title = Les grands tours
lesson-cubar-turns-summary = Plusieurs lignes à la fois

lesson-cubar-turns-two-colours-goal = Un tour peut avoir plusieurs étapes, de toutes les couleurs. Pose quatre picots avant de finir celui-ci.
lesson-cubar-turns-two-colours-hint = Pose une ligne rouge, puis prends du jaune et allonge sa ligne.
lesson-cubar-turns-two-colours-done = Ne finis ton tour que quand tu le veux.

lesson-cubar-turns-cross-goal = Tu peux t’appuyer sur les picots que tu viens de poser. Pose les cinq picots bleus.
lesson-cubar-turns-cross-hint = Cinq en ligne, c’est trop long. Fais une croix, un T ou un L.
lesson-cubar-turns-cross-done = Deux lignes de trois ont un picot en commun.

lesson-cubar-turns-most-goal = Pose le plus de picots possible. Il y a de la place pour six.
lesson-cubar-turns-most-hint = D’abord le rouge, puis le vert.
lesson-cubar-turns-most-done = Il y a souvent plus d’une façon.

## CuBar: All the rules: Drawing

lesson-cubar-drawing-title = Piocher
lesson-cubar-drawing-summary = Quand on ne peut pas poser

lesson-cubar-drawing-draw-goal = On joue de deux à quatre, avec sept picots cachés chacun. Si tu ne peux rien poser, comme ici, tu pioches dans le sac. Appuie sur Piocher.
lesson-cubar-drawing-draw-hint = Le bouton Piocher est à côté de ta réserve.
lesson-cubar-drawing-draw-done = Tu as pioché un picot bleu, et ton tour est fini. Les autres voient que tu as pioché, mais pas quoi.

lesson-cubar-drawing-must-goal = Si tu peux poser, tu dois le faire. Essaie Piocher pour voir, puis joue ton tour.
lesson-cubar-drawing-must-hint = La ligne verte a de la place aux deux bouts.
lesson-cubar-drawing-must-done = Une règle maison de « Nouvelle partie » permet de piocher quand tu veux.

lesson-cubar-drawing-wait-goal = Un picot pioché attend ton prochain tour.
lesson-cubar-drawing-wait-step-1 = Deux picots jaunes ne suffisent pas. Appuie sur Piocher.
lesson-cubar-drawing-wait-step-2 = Tu as pioché du jaune, et l’autre a posé du bleu. Pose maintenant ta ligne.
lesson-cubar-drawing-wait-hint = Pioche d’abord. Tu en auras alors trois.
lesson-cubar-drawing-wait-done = Ta réserve est vide : tu as gagné.

lesson-cubar-drawing-pass-goal = En fin de partie, le sac peut être vide. Si tu ne peux alors rien poser, tu passes. Appuie sur Passer.
lesson-cubar-drawing-pass-hint = Le bouton Passer est à côté de ta réserve.
lesson-cubar-drawing-pass-done = C’est au joueur suivant.

## CuBar: All the rules: Winning

lesson-cubar-winning-title = Gagner
lesson-cubar-winning-summary = Deux façons de gagner

lesson-cubar-winning-out-goal = Le premier joueur qui n’a plus de picots gagne. Gagne pendant ce tour.
lesson-cubar-winning-out-hint = Ajoute le rouge à sa ligne. Deux picots bleus peuvent croiser la ligne bleue.
lesson-cubar-winning-out-done = Tu as tout posé. Pour la revanche, chacun avance d’un siège, et un autre joueur commence.

lesson-cubar-winning-room-goal = Gagne pendant ce tour. Attention : une couleur peut bloquer l’autre.
lesson-cubar-winning-room-hint = Les deux couleurs vont en d2, mais le rouge ne va nulle part ailleurs.
lesson-cubar-winning-room-done = Pose d’abord le picot qui a le moins de choix.

lesson-cubar-winning-blocked-goal = Si le sac est vide et que personne ne peut poser, celui qui a le moins de picots gagne. Vous en avez trois chacun : poses-en un, et gagne.
lesson-cubar-winning-blocked-hint = Essaie chaque couleur : une coche montre maintenant où elle va.
lesson-cubar-winning-blocked-done = Plus personne ne peut poser, et tes deux picots battent les trois de l’autre.

lesson-cubar-winning-shared-goal = Dans une partie bloquée, les joueurs à égalité avec le moins de picots gagnent ensemble. Descends à deux, comme l’autre joueur.
lesson-cubar-winning-shared-hint = Essaie chaque couleur : une coche montre maintenant où elle va.
lesson-cubar-winning-shared-done = Deux picots chacun : vous gagnez ensemble.

## CuBar: Strategy

course-strategy-title = La stratégie
course-strategy-summary = Trouve les places que les autres ratent, et n’en laisse aucune à ton adversaire.

## CuBar: Strategy: Hidden places

lesson-cubar-hidden-places-title = Places cachées
lesson-cubar-hidden-places-summary = Des vides derrière l’arête

lesson-cubar-hidden-places-side-goal = Deux lignes pleines peuvent laisser un vide entre elles. Trouve-le, et gagne.
lesson-cubar-hidden-places-side-hint = Les deux lignes vertes sont plus proches qu’elles n’en ont l’air.
lesson-cubar-hidden-places-side-done = Avant de piocher, regarde derrière les arêtes coupées.

lesson-cubar-hidden-places-top-goal = Ton dernier picot va entre deux autres que le patron a séparés. Gagne.
lesson-cubar-hidden-places-top-hint = Plie le patron, et regarde le dessus.
lesson-cubar-hidden-places-top-done = Le dessus et le dessous touchent les quatre côtés.

lesson-cubar-hidden-places-three-goal = Trois picots seuls, et certains veulent le même trou. Pose-les tous.
lesson-cubar-hidden-places-three-hint = Compte les places de chaque couleur, et commence par celle qui en a le moins.
lesson-cubar-hidden-places-three-done = Chaque picot a pris la place dont le suivant pouvait se passer.

## CuBar: Strategy: Thinking ahead

lesson-cubar-ahead-title = Prévoir
lesson-cubar-ahead-summary = Ce que tu offres à l’autre

lesson-cubar-ahead-close-goal = Ici, tu vois le dernier picot de ton adversaire : il est bleu. Pose une ligne à laquelle il ne peut pas s’ajouter.
lesson-cubar-ahead-close-hint = Une ligne de trois a de la place pour un de plus.
lesson-cubar-ahead-close-done = Une ligne de quatre n’offre rien à un picot seul.

lesson-cubar-ahead-block-goal = Le dernier picot de ton adversaire est rouge, et la ligne rouge a un bout libre. Bloque-le.
lesson-cubar-ahead-block-hint = Fais passer ta ligne verte par d2.
lesson-cubar-ahead-block-done = Une ligne d’une autre couleur est un mur.

lesson-cubar-ahead-hold-goal = Tu dois poser quelque chose, mais pas tout. Ton adversaire a deux picots rouges : ne leur offre aucune place.
lesson-cubar-ahead-hold-hint = Tout picot rouge sur le cube est un départ pour deux autres.
lesson-cubar-ahead-hold-done = La première ligne d’une couleur aide tout le monde.

## CuBar: Strategy: Blocking

lesson-cubar-blocking-title = Bloquer
lesson-cubar-blocking-summary = Empêche l’autre de gagner

lesson-cubar-blocking-fill-goal = Le dernier picot de ton adversaire est jaune, et la ligne jaune est libre aux deux bouts. Ferme les deux d’un coup.
lesson-cubar-blocking-fill-hint = Aucune ligne ne dépasse quatre picots.
lesson-cubar-blocking-fill-done = Le quatrième picot ferme une ligne aux deux bouts.

lesson-cubar-blocking-end-goal = Ton picot vert va aux deux bouts de la ligne courte. L’un d’eux offre une place à ton adversaire. Choisis l’autre.
lesson-cubar-blocking-end-hint = Ton picot serait-il à deux trous d’un autre vert ?
lesson-cubar-blocking-end-done = Deux picots séparés par un trou en appellent un troisième.

lesson-cubar-blocking-walls-goal = Le dernier picot de ton adversaire est rouge, et tu n’as pas de rouge. Bloque les deux bouts de la ligne rouge.
lesson-cubar-blocking-walls-hint = Tu as deux lignes à poser, et la ligne rouge a deux bouts.
lesson-cubar-blocking-walls-done = Tu devais poser ces lignes de toute façon : autant les mettre là où elles gênent.

lesson-cubar-blocking-weakest-goal = Ton adversaire va poser ses deux picots. Tu ne peux pas tout bloquer, mais tu peux l’empêcher de gagner.
lesson-cubar-blocking-weakest-hint = Laquelle de ses couleurs n’a qu’une place ?
lesson-cubar-blocking-weakest-done = Bloque la couleur qui a le moins de places.

## CuBar: Strategy: Reading your rival

lesson-cubar-reading-title = Deviner son jeu
lesson-cubar-reading-summary = Ce que dit une pioche

lesson-cubar-reading-draw-headline = Quelle couleur manque ?
lesson-cubar-reading-draw-goal = Ton adversaire a dû piocher : une couleur manquait donc à coup sûr dans sa réserve. Clique sur chaque picot de cette couleur.
lesson-cubar-reading-draw-wrong = Un picot seul de cette couleur n’avait pas de place : ton adversaire peut donc en avoir un.
lesson-cubar-reading-draw-hint = Quand on peut poser, on doit le faire. Quelle ligne a de la place pour un picot seul ?
lesson-cubar-reading-draw-done = Seul le picot qui vient d’être pioché peut être rouge. En partie, le Compteur retient cela pour toi.

lesson-cubar-reading-count-headline = Où irait le rouge ?
lesson-cubar-reading-count-goal = Il reste un picot à ton adversaire. Avant de jouer, clique sur chaque trou où il irait s’il était rouge.
lesson-cubar-reading-count-wrong = Ici, un picot rouge ne serait dans aucune ligne de trois ou quatre.
lesson-cubar-reading-count-hint = Les deux lignes rouges sont pleines : cherche des vides entre elles.
lesson-cubar-reading-count-done = Voilà les trous à boucher. Tu peux défier l’adversaire le plus fort.
