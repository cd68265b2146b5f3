<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name></name>
    <message>
        <source>Your organization lists this server.</source>
        <translation>Ce serveur figure sur la liste de votre organisation.</translation>
    </message>
    <message>
        <source>Its key is forgotten. Choose another model to stop using it.</source>
        <translation>Sa clé a été oubliée. Choisissez un autre modèle pour ne plus l’utiliser.</translation>
    </message>
    <message numerus="yes">
        <source>Restored {n:,} chat(s).</source>
        <translation>
            <numerusform>{n:,} conversation restaurée.</numerusform>
            <numerusform>{n:,} conversations restaurées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Already here: {n:,}.</source>
        <translation>
            <numerusform>Déjà présente&#xa0;: {n:,}.</numerusform>
            <numerusform>Déjà présentes&#xa0;: {n:,}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Damaged, and so missing or incomplete: {titles}.</source>
        <translation>Conversations endommagées, donc manquantes ou incomplètes&#xa0;: {titles}.</translation>
    </message>
    <message>
        <source>The file is damaged, so some chats may be missing.</source>
        <translation>Le fichier est endommagé&#xa0;; il peut donc manquer des conversations.</translation>
    </message>
    <message>
        <source>Try again later, or ask your IT department.</source>
        <translation>Réessayez plus tard ou contactez votre service informatique.</translation>
    </message>
    <message>
        <source>The update server&apos;s answer does not name a version.</source>
        <translation>La réponse du serveur de mises à jour n’indique aucune version.</translation>
    </message>
    <message>
        <source>Sign in to the network if it needs that, or ask your IT department.</source>
        <translation>Identifiez-vous sur le réseau si nécessaire, ou contactez votre service informatique.</translation>
    </message>
    <message>
        <source>The dictation</source>
        <translation>La dictée</translation>
    </message>
    <message>
        <source>[could not be made out]</source>
        <translation>[incompréhensible]</translation>
    </message>
    <message>
        <source>This chat&apos;s copy of a document is gone.</source>
        <translation>La copie d’un document de cette conversation a disparu.</translation>
    </message>
    <message>
        <source>Add the file again.</source>
        <translation>Ajoutez de nouveau le fichier.</translation>
    </message>
    <message>
        <source>Could not read this chat&apos;s copy of a document</source>
        <translation>Impossible de lire la copie d’un document de cette conversation</translation>
    </message>
    <message>
        <source>Only {most_files} files can be read at once, so {name} and any after it were left out.</source>
        <translation>Seuls {most_files} fichiers peuvent être lus à la fois&#xa0;: {name} et les suivants ont été ignorés.</translation>
    </message>
    <message>
        <source>Add those separately.</source>
        <translation>Ajoutez-les séparément.</translation>
    </message>
    <message>
        <source>The folder {name} has no files.</source>
        <translation>Le dossier {name} ne contient aucun fichier.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>The folder {name} could not be opened: {reason}.</source>
        <translation>Impossible d’ouvrir le dossier {name}&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Check that you may use it.</source>
        <translation>Vérifiez que vous y avez accès.</translation>
    </message>
    <message>
        <source>{name} is a link or a device.</source>
        <translation>{name} est un lien ou un périphérique.</translation>
    </message>
    <message>
        <source>Add what it leads to.</source>
        <translation>Ajoutez l’élément vers lequel il pointe.</translation>
    </message>
    <message>
        <source>This chat has no copy of {name} as it was.</source>
        <translation>Cette conversation n’a pas de copie de {name} dans son état d’origine.</translation>
    </message>
    <message>
        <source>Add the file again and repeat the job, or save the result as text.</source>
        <translation>Ajoutez de nouveau le fichier et relancez la tâche, ou enregistrez le résultat au format texte.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texte collé</translation>
    </message>
    <message>
        <source>Could not read {name}</source>
        <translation>Impossible de lire {name}</translation>
    </message>
    <message>
        <source>{name} has been moved or changed.</source>
        <translation>{name} a été déplacé ou modifié.</translation>
    </message>
    <message>
        <source>Drop it here again, and it will go on from where it stopped.</source>
        <translation>Déposez-le de nouveau ici&#xa0;: la transcription reprendra là où elle s’est arrêtée.</translation>
    </message>
    <message>
        <source>To transcribe {name} on this computer, Hearthside needs the speech model {model}: a download of {size}, once. These {length} of sound will then take about {time}.</source>
        <translation>Pour transcrire {name} sur cet ordinateur, Hearthside a besoin du modèle vocal {model}&#xa0;: {size} à télécharger, une seule fois. Pour {length} de son, il faudra ensuite environ {time}.</translation>
    </message>
    <message>
        <source>Add it again when you want that.</source>
        <translation>Ajoutez-le de nouveau quand vous le souhaiterez.</translation>
    </message>
    <message>
        <source>Transcribing: {done} of {length}, {time} left</source>
        <translation>Transcription&#xa0;: {done} sur {length}, encore {time}</translation>
    </message>
    <message>
        <source>It is too large to keep a copy of, so it is played from where it is.</source>
        <translation>Il est trop volumineux pour qu’une copie soit conservée&#xa0;; il est donc lu depuis son emplacement.</translation>
    </message>
    <message>
        <source>No words could be made out in {name}.</source>
        <translation>Aucun mot n’a pu être compris dans {name}.</translation>
    </message>
    <message>
        <source>No speech was heard in {name}, only music or noise.</source>
        <translation>Aucune parole n’a été entendue dans {name}, seulement de la musique ou du bruit.</translation>
    </message>
    <message>
        <source>No speech was heard in {name}.</source>
        <translation>Aucune parole n’a été entendue dans {name}.</translation>
    </message>
    <message>
        <source>Play it, and check that it is the right file.</source>
        <translation>Écoutez-le pour vérifier qu’il s’agit du bon fichier.</translation>
    </message>
    <message>
        <source>Many files in {folders} have just changed.</source>
        <translation>De nombreux fichiers viennent de changer dans {folders}.</translation>
    </message>
    <message>
        <source>Ask again when they have been read.</source>
        <translation>Reposez la question quand ils auront été lus.</translation>
    </message>
    <message>
        <source>I found no answer to this in {folders}.</source>
        <translation>Je n’ai pas trouvé de réponse dans {folders}.</translation>
    </message>
    <message>
        <source>That needs the whole of {name}. Add it to this chat, and I will start.</source>
        <translation>Il me faut pour cela {name} en entier. Ajoutez-le à cette conversation et je commencerai.</translation>
    </message>
    <message>
        <source>Its files are as they were on {moment}.</source>
        <translation>Ses fichiers sont dans leur état du {moment}.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s) in {name} are not read yet.</source>
        <translation>
            <numerusform>{n:,} fichier de {name} n’est pas encore lu.</numerusform>
            <numerusform>{n:,} fichiers de {name} ne sont pas encore lus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s) in {name} could be searched only by their words so far.</source>
        <translation>
            <numerusform>Pour {n:,} fichier de {name}, la recherche n’a pu se faire jusqu’ici que par mots-clés.</numerusform>
            <numerusform>Pour {n:,} fichiers de {name}, la recherche n’a pu se faire jusqu’ici que par mots-clés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s) in {name} could not be read in full; Folders lists them.</source>
        <translation>
            <numerusform>{n:,} fichier de {name} n’a pas pu être lu en entier&#xa0;; il est indiqué dans Dossiers.</numerusform>
            <numerusform>{n:,} fichiers de {name} n’ont pas pu être lus en entier&#xa0;; ils sont indiqués dans Dossiers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the {n:,} nearest file(s) were looked at, so this is no complete list or total. For that, drop the files on a chat and ask for a table.</source>
        <translation>
            <numerusform>Seul le fichier le plus pertinent a été consulté&#xa0;: il ne s’agit donc ni d’une liste complète ni d’un total complet. Pour les obtenir, déposez les fichiers dans une conversation et demandez un tableau.</numerusform>
            <numerusform>Seuls les {n:,} fichiers les plus pertinents ont été consultés&#xa0;: il ne s’agit donc ni d’une liste complète ni d’un total complet. Pour les obtenir, déposez les fichiers dans une conversation et demandez un tableau.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is signed {name}, to whom the last message was sent. You can give your name in Settings.</source>
        <translation>Ce texte est signé {name}, destinataire du dernier message. Vous pouvez indiquer votre nom dans Paramètres.</translation>
    </message>
    <message>
        <source>This takes it that you write for {name}. You can give your organization in Settings.</source>
        <translation>Ce texte suppose que vous écrivez au nom de {name}. Vous pouvez indiquer votre organisation dans Paramètres.</translation>
    </message>
    <message>
        <source>No document has been given in this chat, so I cannot know what it says. Drop the file here, and ask again.</source>
        <translation>Aucun document n’a été fourni dans cette conversation&#xa0;; je ne peux donc pas savoir ce qu’il dit. Déposez le fichier ici et reposez la question.</translation>
    </message>
    <message>
        <source>This was not checked against your files.</source>
        <translation>Cette réponse n’a pas été vérifiée dans vos fichiers.</translation>
    </message>
    <message>
        <source>This is the model’s guess. Nothing in your files was found to support it.</source>
        <translation>C’est une supposition du modèle. Rien n’a été trouvé dans vos fichiers pour l’étayer.</translation>
    </message>
    <message>
        <source>The model wrote nothing that could be used. Tell it what to say, as in “reply saying that…”.</source>
        <translation>Le modèle n’a rien écrit d’utilisable. Dites-lui quoi écrire, par exemple « reply saying that… ».</translation>
    </message>
    <message>
        <source>The model may have added or changed something, so read it before you use it.</source>
        <translation>Le modèle a peut-être ajouté ou modifié quelque chose&#xa0;: relisez le texte avant de l’utiliser.</translation>
    </message>
    <message>
        <source>Hearthside cannot tell a recording&apos;s speakers apart. Listen to this to hear who said it:</source>
        <translation>Hearthside ne distingue pas les intervenants d’un enregistrement. Écoutez ce passage pour savoir qui l’a dit&#xa0;:</translation>
    </message>
    <message>
        <source>I could not word a sure answer, so here is what the text says:</source>
        <translation>Je n’ai pas pu formuler de réponse sûre. Voici donc ce que dit le texte&#xa0;:</translation>
    </message>
    <message>
        <source>A later message has changed this. Here it is, and then what was said before:</source>
        <translation>Un message ultérieur a modifié ce point. Le voici, suivi de ce qui avait été dit auparavant&#xa0;:</translation>
    </message>
    <message>
        <source>Hearthside cannot tell a recording&apos;s speakers apart, so the model may have guessed who said or will do something. Check each name.</source>
        <translation>Hearthside ne distingue pas les intervenants d’un enregistrement&#xa0;: le modèle a peut-être supposé qui a dit ou fera quoi. Vérifiez chaque nom.</translation>
    </message>
    <message>
        <source>This was changed as they talked. Here is what was said:</source>
        <translation>Ce point a changé au cours de la discussion. Voici ce qui a été dit&#xa0;:</translation>
    </message>
    <message>
        <source>The model only copied the text, so its reply is left out. Try asking for one thing at a time. These passages come nearest:</source>
        <translation>Le modèle n’a fait que recopier le texte&#xa0;; sa réponse est donc omise. Essayez de demander une seule chose à la fois. Voici les passages les plus proches&#xa0;:</translation>
    </message>
    <message>
        <source>I can read only the words in a picture, not its bars, lines or shapes, and the words do not answer this. Look at the picture itself, or add the figures behind it.</source>
        <translation>Dans une image, je ne peux lire que les mots, pas les barres, les courbes ni les formes, et les mots ne répondent pas à cette question. Regardez l’image elle-même ou ajoutez les chiffres dont elle est tirée.</translation>
    </message>
    <message>
        <source>the {count} files</source>
        <translation>les {count} fichiers</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>le fichier</translation>
    </message>
    <message>
        <source>I found no answer to this in {where}. Try other words.</source>
        <translation>Je n’ai pas trouvé de réponse dans {where}. Essayez avec d’autres mots.</translation>
    </message>
    <message>
        <source>I found no answer to this in {where}. These passages come nearest:</source>
        <translation>Je n’ai pas trouvé de réponse dans {where}. Voici les passages les plus proches&#xa0;:</translation>
    </message>
    <message>
        <source>I found no sure answer to this in {where}, so it may not be there. See whether the nearest passages tell you:</source>
        <translation>Je n’ai pas trouvé de réponse sûre dans {where}&#xa0;; elle n’y figure peut-être pas. Voyez si les passages les plus proches vous renseignent&#xa0;:</translation>
    </message>
    <message>
        <source>The check could not confirm “{statement}” Compare it with the quote.</source>
        <translation>La vérification n’a pas pu confirmer&#xa0;: «&#xa0;{statement}&#xa0;» Comparez avec la citation.</translation>
    </message>
    <message>
        <source>No one passage says “{statement}” It is pieced together from several, so compare it with the quotes.</source>
        <translation>Aucun passage ne dit à lui seul&#xa0;: «&#xa0;{statement}&#xa0;» Cette affirmation en combine plusieurs&#xa0;; comparez-la avec les citations.</translation>
    </message>
    <message>
        <source>A later message changes this: “{later}”</source>
        <translation>Un message ultérieur modifie ce point&#xa0;: «&#xa0;{later}&#xa0;»</translation>
    </message>
    <message>
        <source>A later message may have changed {details}.</source>
        <translation>Un message ultérieur a peut-être modifié {details}.</translation>
    </message>
    <message>
        <source>The model left out {details}, which you asked for.</source>
        <translation>Le modèle a omis {details}, que vous aviez demandé d’inclure.</translation>
    </message>
    <message>
        <source>The model added words of its own: {words}. Check them.</source>
        <translation>Le modèle a ajouté des mots de lui-même&#xa0;: {words}. Vérifiez-les.</translation>
    </message>
    <message>
        <source>Only the first {count} statements were checked.</source>
        <translation>Seules les {count} premières affirmations ont été vérifiées.</translation>
    </message>
    <message>
        <source>Check these figures, which are not in what the model read: {details}.</source>
        <translation>Vérifiez ces chiffres, absents de ce que le modèle a lu&#xa0;: {details}.</translation>
    </message>
    <message>
        <source>The search went by keywords alone, since the model that finds by meaning is not here.</source>
        <translation>La recherche s’est faite par mots-clés uniquement, car le modèle de recherche par le sens est absent.</translation>
    </message>
    <message>
        <source>Part of the text is still being indexed, and was searched by keywords alone.</source>
        <translation>Une partie du texte est encore en cours d’indexation&#xa0;; la recherche s’y est faite par mots-clés uniquement.</translation>
    </message>
    <message numerus="yes">
        <source>After a file’s first {n:,} words, the search went by keywords alone.</source>
        <translation>
            <numerusform>Au-delà du premier mot d’un fichier, la recherche s’est faite par mots-clés uniquement.</numerusform>
            <numerusform>Au-delà des {n:,} premiers mots d’un fichier, la recherche s’est faite par mots-clés uniquement.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not read: {gap} ({n:,} other part(s) too.)</source>
        <translation>
            <numerusform>Non lu&#xa0;: {gap} ({n:,} autre partie non plus.)</numerusform>
            <numerusform>Non lu&#xa0;: {gap} ({n:,} autres parties non plus.)</numerusform>
        </translation>
    </message>
    <message>
        <source>Not read: {gap}</source>
        <translation>Non lu&#xa0;: {gap}</translation>
    </message>
    <message>
        <source>The model read only part of {name}.</source>
        <translation>Le modèle n’a lu qu’une partie de {name}.</translation>
    </message>
    <message>
        <source>The model read only parts of the nearest files.</source>
        <translation>Le modèle n’a lu que des extraits des fichiers les plus pertinents.</translation>
    </message>
    <message>
        <source>The model read only parts of the {count} files.</source>
        <translation>Le modèle n’a lu que des extraits des {count} fichiers.</translation>
    </message>
    <message>
        <source>This may not be the total. The text says “{words}”.</source>
        <translation>Ce n’est peut-être pas le total. Le texte dit « {words} ».</translation>
    </message>
    <message>
        <source>The model&apos;s context is too small to hold a passage.</source>
        <translation>Le contexte du modèle est trop petit pour contenir un passage.</translation>
    </message>
    <message>
        <source>Choose a larger context.</source>
        <translation>Choisissez un contexte plus grand.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more statement(s) could not be confirmed.</source>
        <translation>
            <numerusform>{n:,} autre affirmation n’a pas pu être confirmée.</numerusform>
            <numerusform>{n:,} autres affirmations n’ont pas pu être confirmées.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} does not mention {date}.</source>
        <translation>{name} ne mentionne pas {date}.</translation>
    </message>
    <message>
        <source>{name} may be out of date, going by its name.</source>
        <translation>{name} est peut-être périmé, d’après son nom.</translation>
    </message>
    <message>
        <source>{name} may have changed this: “{words}”</source>
        <translation>{name} a peut-être modifié ce point&#xa0;: «&#xa0;{words}&#xa0;»</translation>
    </message>
    <message>
        <source>{name} speaks of this too: “{words}” If you mean that file, name it.</source>
        <translation>{name} en parle aussi&#xa0;: «&#xa0;{words}&#xa0;» Si vous pensez à ce fichier, nommez-le.</translation>
    </message>
    <message>
        <source>An older edition, {name}, was left out.</source>
        <translation>Une édition plus ancienne, {name}, a été écartée.</translation>
    </message>
    <message>
        <source>No file was found for “{words}”. Check that the one quoted is right.</source>
        <translation>Aucun fichier n’a été trouvé pour «&#xa0;{words}&#xa0;». Vérifiez que celui qui est cité est le bon.</translation>
    </message>
    <message>
        <source>None of the files mentions “{name}”. Check it, or leave it out.</source>
        <translation>Aucun des fichiers ne mentionne «&#xa0;{name}&#xa0;». Vérifiez ce nom ou retirez-le.</translation>
    </message>
    <message>
        <source>No file that was read in {folders} mentions “{name}”. Check it, or leave it out.</source>
        <translation>Aucun fichier lu dans {folders} ne mentionne «&#xa0;{name}&#xa0;». Vérifiez ce nom ou retirez-le.</translation>
    </message>
    <message>
        <source>The calculator was not used, and the model&apos;s own sums are often wrong. To be sure, type the sum itself, such as 950 * 12 / 52.</source>
        <translation>La calculatrice n’a pas été utilisée, et les calculs du modèle sont souvent faux. Pour en être sûr, tapez le calcul lui-même, par exemple 950 * 12 / 52.</translation>
    </message>
    <message>
        <source>{result} is wrong, and its sum has figures with no source</source>
        <translation>le résultat {result} est faux, et son calcul contient des chiffres sans source</translation>
    </message>
    <message>
        <source>the rows add up to {right}, not {wrong}</source>
        <translation>le total des lignes est de {right}, et non de {wrong}</translation>
    </message>
    <message>
        <source>Changed or removed since this chat quoted it: {names}. Ask again for today&apos;s answer.</source>
        <translation>Fichiers modifiés ou supprimés depuis leur citation dans cette conversation&#xa0;: {names}. Reposez la question pour obtenir une réponse à jour.</translation>
    </message>
    <message>
        <source>This chat&apos;s instructions are too long: they leave the model no room for your message.</source>
        <translation>Les instructions de cette conversation sont trop longues&#xa0;: elles ne laissent au modèle aucune place pour votre message.</translation>
    </message>
    <message>
        <source>Shorten the instructions, or choose a larger context.</source>
        <translation>Raccourcissez les instructions ou choisissez un contexte plus grand.</translation>
    </message>
    <message>
        <source>This message is too long for the model: it is {pages} ({size:,} tokens), and there is room for {room_pages} ({room:,} tokens).</source>
        <translation>Ce message est trop long pour le modèle&#xa0;: il fait {pages} ({size:,} jetons), et il y a de la place pour {room_pages} ({room:,} jetons).</translation>
    </message>
    <message>
        <source>Add it as a document, or shorten it.</source>
        <translation>Ajoutez-le comme document ou raccourcissez-le.</translation>
    </message>
    <message>
        <source>Nothing was sent. Add it as a document, or choose a larger context.</source>
        <translation>Rien n’a été envoyé. Ajoutez-le comme document ou choisissez un contexte plus grand.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Conversation</translation>
    </message>
    <message>
        <source>Saving as {target} would replace the original.</source>
        <translation>Enregistrer sous {target} remplacerait l’original.</translation>
    </message>
    <message>
        <source>Choose another name, or add --overwrite if that is what you want.</source>
        <translation>Choisissez un autre nom, ou ajoutez --overwrite si c’est ce que vous souhaitez.</translation>
    </message>
    <message>
        <source>This cannot be saved as “{name}”.</source>
        <translation>Impossible d’enregistrer sous «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Choose a name that ends in {extensions} or {last_extension}.</source>
        <translation>Choisissez un nom se terminant par {extensions} ou {last_extension}.</translation>
    </message>
    <message>
        <source>Could not save {target}: there is no such folder.</source>
        <translation>Impossible d’enregistrer {target}&#xa0;: ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>Choose a folder that exists.</source>
        <translation>Choisissez un dossier existant.</translation>
    </message>
    <message>
        <source>Could not save {target}</source>
        <translation>Impossible d’enregistrer {target}</translation>
    </message>
    <message>
        <source>The name “{name}” is too long for a file.</source>
        <translation>Le nom «&#xa0;{name}&#xa0;» est trop long pour un fichier.</translation>
    </message>
    <message>
        <source>Choose a shorter name.</source>
        <translation>Choisissez un nom plus court.</translation>
    </message>
    <message>
        <source>{target} is a folder.</source>
        <translation>{target} est un dossier.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>There is no table to save.</source>
        <translation>Il n’y a aucun tableau à enregistrer.</translation>
    </message>
    <message>
        <source>Choose another kind of file.</source>
        <translation>Choisissez un autre type de fichier.</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>This table is more than Excel can hold.</source>
        <translation>Ce tableau dépasse la capacité d’Excel.</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>Enregistrez-le au format CSV.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Assistant</translation>
    </message>
    <message>
        <source>You (unfinished)</source>
        <translation>Vous (inachevé)</translation>
    </message>
    <message>
        <source>Assistant (unfinished)</source>
        <translation>Assistant (inachevé)</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instructions</translation>
    </message>
    <message>
        <source>Attached: {names}</source>
        <translation>Fichiers joints&#xa0;: {names}</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Sources</translation>
    </message>
    <message>
        <source>[music or noise]</source>
        <translation>[musique ou bruit]</translation>
    </message>
    <message>
        <source>Not read: {names}. {reason}</source>
        <translation>Non lu&#xa0;: {names}. {reason}</translation>
    </message>
    <message>
        <source>Transcribed by computer.</source>
        <translation>Transcription automatique.</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Chargement du modèle</translation>
    </message>
    <message numerus="yes">
        <source>Reading {n:,} token(s)</source>
        <translation>
            <numerusform>Lecture de {n:,} jeton</numerusform>
            <numerusform>Lecture de {n:,} jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Raisonnement</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Rédaction</translation>
    </message>
    <message>
        <source>Waiting for other work</source>
        <translation>Attente d’autres tâches</translation>
    </message>
    <message>
        <source>This was quick. There is nothing to change.</source>
        <translation>La réponse a été rapide. Il n’y a rien à changer.</translation>
    </message>
    <message>
        <source>Choose a smaller model, under Models.</source>
        <translation>Choisissez un modèle plus petit, dans Modèles.</translation>
    </message>
    <message>
        <source>Keep the model ready: in Settings, under Advanced, free an idle model later.</source>
        <translation>Gardez le modèle prêt&#xa0;: dans Paramètres, sous Avancé, allongez le délai «&#xa0;Libérer un modèle inactif&#xa0;».</translation>
    </message>
    <message>
        <source>Let other replies finish first, and close programs that keep the computer busy.</source>
        <translation>Laissez d’abord les autres réponses se terminer, et fermez les programmes qui sollicitent l’ordinateur.</translation>
    </message>
    <message>
        <source>Turn reasoning off, in Settings under Advanced.</source>
        <translation>Désactivez le raisonnement dans Paramètres, sous Avancé.</translation>
    </message>
    <message>
        <source>Ask your next questions in this chat, where what was read is used again.</source>
        <translation>Posez vos prochaines questions dans cette conversation, où ce qui a été lu est réutilisé.</translation>
    </message>
    <message>
        <source>Give it less to read: start a new chat, or paste only the part that matters.</source>
        <translation>Donnez-lui moins à lire&#xa0;: commencez une nouvelle conversation ou ne collez que la partie utile.</translation>
    </message>
    <message>
        <source>Ask for a shorter answer, for example “in three sentences”.</source>
        <translation>Demandez une réponse plus courte, par exemple «&#xa0;en trois phrases&#xa0;».</translation>
    </message>
    <message>
        <source>Can it be ended early?</source>
        <translation>Peut-on le résilier avant terme&#xa0;?</translation>
    </message>
    <message>
        <source>When is payment due?</source>
        <translation>Quand faut-il payer&#xa0;?</translation>
    </message>
    <message>
        <source>Draft a letter…</source>
        <translation>Rédiger une lettre…</translation>
    </message>
    <message>
        <source>Who does it apply to?</source>
        <translation>À qui s’applique-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Make a checklist</source>
        <translation>Créer une liste de contrôle</translation>
    </message>
    <message>
        <source>Draft a reply</source>
        <translation>Rédiger une réponse</translation>
    </message>
    <message>
        <source>Reply, saying that…</source>
        <translation>Répondre que…</translation>
    </message>
    <message>
        <source>When is the next meeting?</source>
        <translation>Quand est la prochaine réunion&#xa0;?</translation>
    </message>
    <message>
        <source>What was said about…</source>
        <translation>Qu’a-t-on dit sur…</translation>
    </message>
    <message>
        <source>What is the main finding?</source>
        <translation>Quel est le principal constat&#xa0;?</translation>
    </message>
    <message>
        <source>Draft a covering email</source>
        <translation>Rédiger un e-mail d’accompagnement</translation>
    </message>
    <message>
        <source>Is anything asked of me?</source>
        <translation>Attend-on quelque chose de moi&#xa0;?</translation>
    </message>
    <message>
        <source>What does it say about…</source>
        <translation>Que dit-il sur…</translation>
    </message>
    <message>
        <source>Make a table of supplier, date and total</source>
        <translation>Créer un tableau&#xa0;: fournisseur, date et total</translation>
    </message>
    <message>
        <source>Make a table of…</source>
        <translation>Créer un tableau de…</translation>
    </message>
    <message>
        <source>What changed?</source>
        <translation>Qu’est-ce qui a changé&#xa0;?</translation>
    </message>
    <message>
        <source>Proofread it</source>
        <translation>Le corriger</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Non lu</translation>
    </message>
    <message>
        <source>Warning:</source>
        <translation>Avertissement&#xa0;:</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>Calculatrice</translation>
    </message>
    <message>
        <source>Calculator, on a sum that the model set up</source>
        <translation>Calculatrice, sur un calcul posé par le modèle</translation>
    </message>
    <message>
        <source>The calculator corrects this reply</source>
        <translation>La calculatrice corrige cette réponse</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Arrêté.</translation>
    </message>
    <message>
        <source>Not yet checked against the text</source>
        <translation>Pas encore vérifié dans le texte</translation>
    </message>
    <message>
        <source>See</source>
        <comment>a label in front of a list of citations</comment>
        <translation>Voir</translation>
    </message>
    <message>
        <source>This reply has outgrown the model&apos;s memory, so the model sees only its later part as it goes on.</source>
        <translation>Cette réponse dépasse la mémoire du modèle, qui n’en voit plus que la dernière partie à mesure qu’il avance.</translation>
    </message>
    <message>
        <source>There is no chat with the id “{chat_id}”.</source>
        <translation>Aucune conversation n’a l’identifiant «&#xa0;{chat_id}&#xa0;».</translation>
    </message>
    <message>
        <source>Run “hearthside chats list” to see the ids.</source>
        <translation>Exécutez «&#xa0;hearthside chats list&#xa0;» pour voir les identifiants.</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>Le message est vide.</translation>
    </message>
    <message>
        <source>Type a question, then send it.</source>
        <translation>Tapez une question, puis envoyez-la.</translation>
    </message>
    <message>
        <source>It is still being worked on.</source>
        <translation>Le traitement est encore en cours.</translation>
    </message>
    <message>
        <source>Wait for it, or stop it.</source>
        <translation>Attendez la fin ou arrêtez l’opération.</translation>
    </message>
    <message>
        <source>A reply is still being written here.</source>
        <translation>Une réponse est encore en cours de rédaction ici.</translation>
    </message>
    <message>
        <source>This may well be wrong. It rests on a chart or a drawing ({files}), of which only the words were read, not the bars, lines or shapes. Look at it yourself.</source>
        <translation>Cette réponse risque fort d’être fausse. Elle repose sur un graphique ou un dessin ({files}) dont seuls les mots ont été lus, pas les barres, les courbes ni les formes. Regardez-le vous-même.</translation>
    </message>
    <message>
        <source>This rests on a picture ({files}). Only its words were read, and some may be misread.</source>
        <translation>Cette réponse repose sur une image ({files}). Seuls ses mots ont été lus, et certains ont pu être mal lus.</translation>
    </message>
    <message>
        <source>Some of this was hard to hear, and may be wrong. Listen at {times}.</source>
        <translation>Certains passages étaient peu audibles et sont peut-être erronés. Écoutez à {times}.</translation>
    </message>
    <message>
        <source>Names and figures may have been misheard. Click a time to listen.</source>
        <translation>Des noms et des chiffres ont pu être mal entendus. Cliquez sur un repère de temps pour écouter.</translation>
    </message>
    <message numerus="yes">
        <source>{name} and {n:,} other file(s)</source>
        <translation>
            <numerusform>{name} et {n:,} autre fichier</numerusform>
            <numerusform>{name} et {n:,} autres fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>A paragraph does not fit in the context.</source>
        <translation>Un paragraphe ne tient pas dans le contexte.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>This will take {time_left}</source>
        <translation>Cela prendra {time_left}</translation>
    </message>
    <message>
        <source>{done:.0%} done, {time_left} left</source>
        <translation>Terminé à {done:.0%}, encore {time_left}</translation>
    </message>
    <message>
        <source>The result is ready.</source>
        <translation>Le résultat est prêt.</translation>
    </message>
    <message>
        <source>Unfinished. The rest is missing.</source>
        <translation>Inachevé. La suite manque.</translation>
    </message>
    <message numerus="yes">
        <source>{named} and {n:,} more</source>
        <translation>
            <numerusform>{named} et {n:,} autre</numerusform>
            <numerusform>{named} et {n:,} autres</numerusform>
        </translation>
    </message>
    <message>
        <source>January</source>
        <translation>janvier</translation>
    </message>
    <message>
        <source>February</source>
        <translation>février</translation>
    </message>
    <message>
        <source>March</source>
        <translation>mars</translation>
    </message>
    <message>
        <source>April</source>
        <translation>avril</translation>
    </message>
    <message>
        <source>May</source>
        <translation>mai</translation>
    </message>
    <message>
        <source>June</source>
        <translation>juin</translation>
    </message>
    <message>
        <source>July</source>
        <translation>juillet</translation>
    </message>
    <message>
        <source>August</source>
        <translation>août</translation>
    </message>
    <message>
        <source>September</source>
        <translation>septembre</translation>
    </message>
    <message>
        <source>October</source>
        <translation>octobre</translation>
    </message>
    <message>
        <source>November</source>
        <translation>novembre</translation>
    </message>
    <message>
        <source>December</source>
        <translation>décembre</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>lundi</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>mardi</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>mercredi</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>jeudi</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>vendredi</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>samedi</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>dimanche</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{day} {month} {year}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>This is more than the model on {host} can hold at once.</source>
        <translation>Cela dépasse ce que le modèle sur {host} peut traiter en une fois.</translation>
    </message>
    <message>
        <source>Start a new chat, or choose a smaller context in Settings.</source>
        <translation>Commencez une nouvelle conversation ou choisissez un contexte plus petit dans Paramètres.</translation>
    </message>
    <message>
        <source>{failure}: the disk is full.</source>
        <translation>{failure}&#xa0;: le disque est plein.</translation>
    </message>
    <message>
        <source>Free some space, then try again.</source>
        <translation>Libérez de l’espace, puis réessayez.</translation>
    </message>
    <message>
        <source>Check that the place exists and that you may use it, then try again.</source>
        <translation>Vérifiez que l’emplacement existe et que vous y avez accès, puis réessayez.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} chat(s)</source>
        <translation>
            <numerusform>{n:,} conversation</numerusform>
            <numerusform>{n:,} conversations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} core(s)</source>
        <translation>
            <numerusform>{n:,} cœur</numerusform>
            <numerusform>{n:,} cœurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s)</source>
        <translation>
            <numerusform>{n:,} fichier</numerusform>
            <numerusform>{n:,} fichiers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more file(s)</source>
        <translation>
            <numerusform>{n:,} autre fichier</numerusform>
            <numerusform>{n:,} autres fichiers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} page(s)</source>
        <translation>
            <numerusform>{n:,} page</numerusform>
            <numerusform>{n:,} pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} slide(s)</source>
        <translation>
            <numerusform>{n:,} diapositive</numerusform>
            <numerusform>{n:,} diapositives</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} user(s)</source>
        <translation>
            <numerusform>{n:,} utilisateur</numerusform>
            <numerusform>{n:,} utilisateurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} word(s)</source>
        <translation>
            <numerusform>{n:,} mot</numerusform>
            <numerusform>{n:,} mots</numerusform>
        </translation>
    </message>
    <message>
        <source>{byte_count:.1f} GB</source>
        <translation>{byte_count:.1f}&#xa0;Go</translation>
    </message>
    <message>
        <source>{byte_count:.0f} MB</source>
        <translation>{byte_count:.0f}&#xa0;Mo</translation>
    </message>
    <message>
        <source>{byte_count:.0f} kB</source>
        <translation>{byte_count:.0f}&#xa0;Ko</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}&#xa0;s</translation>
    </message>
    <message>
        <source>{seconds} min</source>
        <translation>{seconds}&#xa0;min</translation>
    </message>
    <message>
        <source>{seconds:.1f} h</source>
        <translation>{seconds:.1f}&#xa0;h</translation>
    </message>
    <message>
        <source>about {duration}</source>
        <translation>environ {duration}</translation>
    </message>
    <message>
        <source>at a first guess {duration}</source>
        <translation>à première vue {duration}</translation>
    </message>
    <message>
        <source>less than half a page</source>
        <translation>moins d’une demi-page</translation>
    </message>
    <message>
        <source>about half a page</source>
        <translation>environ une demi-page</translation>
    </message>
    <message>
        <source>about 1 page</source>
        <translation>environ 1 page</translation>
    </message>
    <message>
        <source>about {count:,} pages</source>
        <translation>environ {count:,} pages</translation>
    </message>
    <message numerus="yes">
        <source>Reading {done:,} of {n:,} tokens</source>
        <translation>
            <numerusform>Lecture&#xa0;: {done:,} sur {n:,} jeton</numerusform>
            <numerusform>Lecture&#xa0;: {done:,} sur {n:,} jetons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading {done:,} of {n:,} tokens, about {left} left</source>
        <translation>
            <numerusform>Lecture&#xa0;: {done:,} sur {n:,} jeton, encore environ {left}</numerusform>
            <numerusform>Lecture&#xa0;: {done:,} sur {n:,} jetons, encore environ {left}</numerusform>
        </translation>
    </message>
    <message>
        <source>Faster than you can read</source>
        <translation>Plus vite que la lecture</translation>
    </message>
    <message>
        <source>Feels like conversation</source>
        <translation>Rythme d’une conversation</translation>
    </message>
    <message>
        <source>About reading speed</source>
        <translation>Proche du rythme de lecture</translation>
    </message>
    <message>
        <source>Slower than you read</source>
        <translation>Plus lent que votre lecture</translation>
    </message>
    <message>
        <source>error {status}</source>
        <translation>erreur {status}</translation>
    </message>
    <message>
        <source>through the proxy {proxy}: {reason}</source>
        <translation>via le proxy {proxy}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Hearthside cannot search for a proxy script (WPAD) on Linux</source>
        <translation>Hearthside ne peut pas rechercher de script de proxy (WPAD) sous Linux</translation>
    </message>
    <message>
        <source>the proxy {proxy} did not accept your login</source>
        <translation>le proxy {proxy} n’a pas accepté vos identifiants</translation>
    </message>
    <message>
        <source>the proxy {proxy} asks for a login that Hearthside cannot give</source>
        <translation>le proxy {proxy} demande des identifiants que Hearthside ne peut pas fournir</translation>
    </message>
    <message>
        <source>the proxy script {address} could not be used</source>
        <translation>le script de proxy {address} n’a pas pu être utilisé</translation>
    </message>
    <message>
        <source>the proxy&apos;s address has no host</source>
        <translation>l’adresse du proxy n’indique aucun hôte</translation>
    </message>
    <message>
        <source>the address is not a web address</source>
        <translation>l’adresse n’est pas une adresse web</translation>
    </message>
    <message>
        <source>Hearthside cannot use SOCKS</source>
        <translation>Hearthside ne peut pas utiliser SOCKS</translation>
    </message>
    <message>
        <source>the proxy {proxy} refused, with error {status}</source>
        <translation>le proxy {proxy} a refusé, avec l’erreur {status}</translation>
    </message>
    <message>
        <source>the network&apos;s proxy script (WPAD) could not be used</source>
        <translation>le script de proxy du réseau (WPAD) n’a pas pu être utilisé</translation>
    </message>
    <message>
        <source>The key has a character that no key can have.</source>
        <translation>La clé contient un caractère qu’aucune clé ne peut contenir.</translation>
    </message>
    <message>
        <source>Copy it again.</source>
        <translation>Copiez-la de nouveau.</translation>
    </message>
    <message>
        <source>Could not keep the key in {file}</source>
        <translation>Impossible de conserver la clé dans {file}</translation>
    </message>
    <message>
        <source>Could not save the language</source>
        <translation>Impossible d’enregistrer la langue</translation>
    </message>
    <message>
        <source>Could not create Hearthside&apos;s folder {home}</source>
        <translation>Impossible de créer le dossier de Hearthside {home}</translation>
    </message>
    <message>
        <source>Your organization&apos;s settings for Hearthside cannot be used: {fault}.</source>
        <translation>Les paramètres définis par votre organisation pour Hearthside sont inutilisables&#xa0;: {fault}.</translation>
    </message>
    <message>
        <source>No model will run until your IT department corrects {file}. Your chats can still be read.</source>
        <translation>Aucun modèle ne s’exécutera tant que votre service informatique n’aura pas corrigé {file}. Vos conversations restent consultables.</translation>
    </message>
    <message>
        <source>Your organization does not allow the model {name}.</source>
        <translation>Votre organisation n’autorise pas le modèle {name}.</translation>
    </message>
    <message>
        <source>Choose one of those that are listed, or ask your IT department.</source>
        <translation>Choisissez-en un dans la liste ou contactez votre service informatique.</translation>
    </message>
    <message>
        <source>Your organization has turned model downloads off.</source>
        <translation>Votre organisation a désactivé le téléchargement de modèles.</translation>
    </message>
    <message>
        <source>Use a model that is already here, or ask your IT department for one.</source>
        <translation>Utilisez un modèle déjà présent ou demandez-en un à votre service informatique.</translation>
    </message>
    <message>
        <source>Your organization allows only its own office server.</source>
        <translation>Votre organisation n’autorise que son propre serveur d’entreprise.</translation>
    </message>
    <message>
        <source>Your organization allows no office server.</source>
        <translation>Votre organisation n’autorise aucun serveur d’entreprise.</translation>
    </message>
    <message>
        <source>Choose one of the models that are listed, or ask your IT department.</source>
        <translation>Choisissez un modèle de la liste ou contactez votre service informatique.</translation>
    </message>
    <message>
        <source>Your organization has turned the local API off.</source>
        <translation>Votre organisation a désactivé l’API locale.</translation>
    </message>
    <message>
        <source>Ask your IT department.</source>
        <translation>Contactez votre service informatique.</translation>
    </message>
    <message>
        <source>Your organization chooses which folders are remembered.</source>
        <translation>Votre organisation choisit les dossiers mémorisés.</translation>
    </message>
    <message>
        <source>Drop the files on a chat instead, or ask your IT department.</source>
        <translation>Déposez plutôt les fichiers dans une conversation, ou contactez votre service informatique.</translation>
    </message>
    <message>
        <source>Your organization sets the instructions for every chat.</source>
        <translation>Votre organisation définit les instructions de toutes les conversations.</translation>
    </message>
    <message>
        <source>Put yours in the message instead.</source>
        <translation>Mettez plutôt les vôtres dans le message.</translation>
    </message>
    <message>
        <source>{details} was not found in what the text says on this.</source>
        <translation>{details} ne figure pas dans ce que le texte dit à ce sujet.</translation>
    </message>
    <message>
        <source>{details} were not found in what the text says on this.</source>
        <translation>{details} ne figurent pas dans ce que le texte dit à ce sujet.</translation>
    </message>
    <message>
        <source>The text seems to disagree with “{statement}”</source>
        <translation>Le texte semble contredire&#xa0;: «&#xa0;{statement}&#xa0;»</translation>
    </message>
    <message>
        <source>No support was found for “{statement}”</source>
        <translation>Rien n’a été trouvé pour étayer&#xa0;: «&#xa0;{statement}&#xa0;»</translation>
    </message>
    <message>
        <source>Its figures and names are in the text, and no disagreement was found.</source>
        <translation>Ses chiffres et ses noms figurent dans le texte, et aucune contradiction n’a été trouvée.</translation>
    </message>
    <message>
        <source>The reader for {name} is missing ({error}).</source>
        <translation>Le module de lecture pour {name} est manquant ({error}).</translation>
    </message>
    <message>
        <source>Install again.</source>
        <translation>Réinstallez le programme.</translation>
    </message>
    <message>
        <source>{name} needs more than {size} of memory to read.</source>
        <translation>La lecture de {name} nécessite plus de {size} de mémoire.</translation>
    </message>
    <message>
        <source>{name} made no progress for {duration}.</source>
        <translation>La lecture de {name} n’a pas progressé pendant {duration}.</translation>
    </message>
    <message>
        <source>{name} could not be read: it made the reader crash.</source>
        <translation>Impossible de lire {name}&#xa0;: il a provoqué l’arrêt brutal du module de lecture.</translation>
    </message>
    <message numerus="yes">
        <source>Column {n}</source>
        <translation>
            <numerusform>Colonne {n}</numerusform>
            <numerusform>Colonne {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty cell in {column} was taken to repeat the one above.</source>
        <translation>Dans {column}, une cellule vide a été considérée comme identique à celle du dessus.</translation>
    </message>
    <message>
        <source>The dates in {column} could have the day or the month first. They were read with the day first.</source>
        <translation>Les dates de {column} peuvent commencer par le jour ou par le mois. Elles ont été lues avec le jour en premier.</translation>
    </message>
    <message>
        <source>In {column}, the point in “{figure}” could mark thousands. It was read as a decimal point.</source>
        <translation>Dans {column}, le point de «&#xa0;{figure}&#xa0;» pourrait séparer les milliers. Il a été lu comme séparateur décimal.</translation>
    </message>
    <message>
        <source>It has scanned pages. Only their words were read, and some may be misread.</source>
        <translation>Il contient des pages numérisées. Seuls leurs mots ont été lus, et certains ont pu être mal lus.</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>{name} est vide.</translation>
    </message>
    <message>
        <source>Check that it was saved or downloaded in full.</source>
        <translation>Vérifiez qu’il a été entièrement enregistré ou téléchargé.</translation>
    </message>
    <message>
        <source>Split it, or save it again without its pictures.</source>
        <translation>Fractionnez-le ou réenregistrez-le sans ses images.</translation>
    </message>
    <message>
        <source>Move the messages that you need into a folder of their own, and export that.</source>
        <translation>Déplacez les messages dont vous avez besoin dans un dossier à part, puis exportez celui-ci.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {megabytes} MB.</source>
        <translation>{name} est trop volumineux&#xa0;: la limite est de {megabytes}&#xa0;Mo.</translation>
    </message>
    <message>
        <source>It is inside too many other emails.</source>
        <translation>Il est imbriqué dans trop d’autres e-mails.</translation>
    </message>
    <message>
        <source>Save it, and add it.</source>
        <translation>Enregistrez-le, puis ajoutez-le.</translation>
    </message>
    <message>
        <source>{name} is damaged or cut short.</source>
        <translation>{name} est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>Get a fresh copy, or open it in its own program and save it again.</source>
        <translation>Procurez-vous une nouvelle copie, ou ouvrez-le dans son programme d’origine et réenregistrez-le.</translation>
    </message>
    <message>
        <source>{name} is a recording, which is transcribed only when it is added by itself.</source>
        <translation>{name} est un enregistrement, qui n’est transcrit que s’il est ajouté séparément.</translation>
    </message>
    <message>
        <source>Drop it on a chat. If it is inside an email, save it first.</source>
        <translation>Déposez-le dans une conversation. S’il se trouve dans un e-mail, enregistrez-le d’abord.</translation>
    </message>
    <message>
        <source>{name} is not a kind of file that Hearthside can read.</source>
        <translation>{name} n’est pas un type de fichier que Hearthside peut lire.</translation>
    </message>
    <message>
        <source>Open it in its own program, save or print it as a PDF, and add that file.</source>
        <translation>Ouvrez-le dans son programme d’origine, enregistrez-le ou imprimez-le au format PDF, puis ajoutez ce fichier.</translation>
    </message>
    <message>
        <source>The job was done by a version of Hearthside that read the file differently.</source>
        <translation>La tâche a été effectuée par une version de Hearthside qui lisait le fichier différemment.</translation>
    </message>
    <message>
        <source>Run the job again, or save the result as text.</source>
        <translation>Relancez la tâche ou enregistrez le résultat au format texte.</translation>
    </message>
    <message>
        <source>the labels of charts&apos; data</source>
        <translation>les étiquettes de données des graphiques</translation>
    </message>
    <message>
        <source>the table of contents</source>
        <translation>la table des matières</translation>
    </message>
    <message>
        <source>inserted files</source>
        <translation>les fichiers insérés</translation>
    </message>
    <message>
        <source>sheets&apos; names</source>
        <translation>les noms des feuilles</translation>
    </message>
    <message>
        <source>words that formulas, lists or filters look for, such as {named}</source>
        <translation>les mots recherchés par des formules, des listes ou des filtres, tels que {named}</translation>
    </message>
    <message>
        <source>charts, text boxes and notes</source>
        <translation>les graphiques, les zones de texte et les notes</translation>
    </message>
    <message>
        <source>The text names no encoding, and was taken to be {encoding}.</source>
        <translation>Le texte n’indique aucun encodage&#xa0;; il a été supposé être en {encoding}.</translation>
    </message>
    <message>
        <source>Characters that are not valid text show as � ({count:,} in all).</source>
        <translation>Les caractères non valides s’affichent sous la forme � ({count:,} au total).</translation>
    </message>
    <message>
        <source>In spite of its name, {name} holds a table, and was read as that.</source>
        <translation>Malgré son nom, {name} contient un tableau et a été lu comme tel.</translation>
    </message>
    <message>
        <source>In spite of its name, {name} holds a web page, and was read as that.</source>
        <translation>Malgré son nom, {name} contient une page web et a été lu comme une page web.</translation>
    </message>
    <message>
        <source>In spite of its name, {name} holds contacts, and was read as that.</source>
        <translation>Malgré son nom, {name} contient des contacts et a été lu comme un fichier de contacts.</translation>
    </message>
    <message>
        <source>In spite of its name, {name} holds plain text, and was read as that.</source>
        <translation>Malgré son nom, {name} contient du texte brut et a été lu comme tel.</translation>
    </message>
    <message>
        <source>In spite of its name, {name} holds subtitles, and was read as that.</source>
        <translation>Malgré son nom, {name} contient des sous-titres et a été lu comme un fichier de sous-titres.</translation>
    </message>
    <message>
        <source>Open it in {program}, print or export it as a PDF, and add that file.</source>
        <translation>Ouvrez-le dans {program}, imprimez-le ou exportez-le au format PDF, puis ajoutez ce fichier.</translation>
    </message>
    <message>
        <source>{name} is a whole Outlook mailbox, which Hearthside cannot read.</source>
        <translation>{name} est une boîte aux lettres Outlook entière, que Hearthside ne peut pas lire.</translation>
    </message>
    <message>
        <source>In Outlook, drag the messages that you need to a folder, and add that folder.</source>
        <translation>Dans Outlook, faites glisser les messages dont vous avez besoin vers un dossier, puis ajoutez ce dossier.</translation>
    </message>
    <message>
        <source>{name} is a OneNote notebook, which Hearthside cannot read.</source>
        <translation>{name} est un bloc-notes OneNote, que Hearthside ne peut pas lire.</translation>
    </message>
    <message>
        <source>{name} is a Publisher file, which Hearthside cannot read.</source>
        <translation>{name} est un fichier Publisher, que Hearthside ne peut pas lire.</translation>
    </message>
    <message>
        <source>{name} is a Visio drawing, which Hearthside cannot read.</source>
        <translation>{name} est un dessin Visio, que Hearthside ne peut pas lire.</translation>
    </message>
    <message>
        <source>{name} is a Project plan, which Hearthside cannot read.</source>
        <translation>{name} est un plan Project, que Hearthside ne peut pas lire.</translation>
    </message>
    <message>
        <source>{name} is an XPS document, which Hearthside cannot read.</source>
        <translation>{name} est un document XPS, que Hearthside ne peut pas lire.</translation>
    </message>
    <message>
        <source>{name} is a drawing or a layout, which Hearthside cannot read.</source>
        <translation>{name} est un dessin ou une maquette, que Hearthside ne peut pas lire.</translation>
    </message>
    <message>
        <source>Open it in the program that made it, print or export it as a PDF, and add that file.</source>
        <translation>Ouvrez-le dans le programme qui l’a créé, imprimez-le ou exportez-le au format PDF, puis ajoutez ce fichier.</translation>
    </message>
    <message>
        <source>{name} is from an older word processor, which Hearthside cannot read.</source>
        <translation>{name} provient d’un ancien traitement de texte, et Hearthside ne peut pas le lire.</translation>
    </message>
    <message>
        <source>Open it in Word, choose File › Save As › Word Document, and add that file.</source>
        <translation>Ouvrez-le dans Word, choisissez Fichier › Enregistrer sous › Document Word, puis ajoutez ce fichier.</translation>
    </message>
    <message>
        <source>{name} is an Access database, which Hearthside cannot read.</source>
        <translation>{name} est une base de données Access, que Hearthside ne peut pas lire.</translation>
    </message>
    <message>
        <source>In Access, select a table, choose External Data › Excel, and add that file.</source>
        <translation>Dans Access, sélectionnez une table, choisissez Données externes › Excel, puis ajoutez ce fichier.</translation>
    </message>
    <message>
        <source>{name} is only a link to a file in Google Drive, which Hearthside cannot read.</source>
        <translation>{name} n’est qu’un lien vers un fichier Google Drive, que Hearthside ne peut pas lire.</translation>
    </message>
    <message>
        <source>Open it, choose File › Download and a Microsoft format, and add that file.</source>
        <translation>Ouvrez-le, choisissez Fichier › Télécharger et un format Microsoft, puis ajoutez ce fichier.</translation>
    </message>
    <message>
        <source>{name} is only a shortcut, which Hearthside cannot read.</source>
        <translation>{name} n’est qu’un raccourci, que Hearthside ne peut pas lire.</translation>
    </message>
    <message>
        <source>Right-click it, choose Open file location, and add that file.</source>
        <translation>Cliquez dessus avec le bouton droit, choisissez «&#xa0;Ouvrir l’emplacement du fichier&#xa0;», puis ajoutez ce fichier.</translation>
    </message>
    <message>
        <source>It holds a chart or a drawing. Only the words were read, not the bars, lines or shapes, so answers about it may be wrong.</source>
        <translation>Ce fichier contient un graphique ou un dessin. Seuls les mots ont été lus, pas les barres, les courbes ni les formes&#xa0;: les réponses à son sujet peuvent donc être fausses.</translation>
    </message>
    <message>
        <source>Only the words in a picture are read, not what it shows.</source>
        <translation>Seuls les mots d’une image sont lus, pas ce qu’elle représente.</translation>
    </message>
    <message>
        <source>Split it, or save it again as a PDF.</source>
        <translation>Fractionnez-le ou réenregistrez-le au format PDF.</translation>
    </message>
    <message>
        <source>after {place}</source>
        <translation>après {place}</translation>
    </message>
    <message>
        <source>No text was found in {name}.</source>
        <translation>Aucun texte n’a été trouvé dans {name}.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Vérifiez qu’il s’agit du bon fichier.</translation>
    </message>
    <message>
        <source>The PDF</source>
        <translation>Le PDF</translation>
    </message>
    <message>
        <source>Could not read {path}</source>
        <translation>Impossible de lire {path}</translation>
    </message>
    <message>
        <source>{path} is a folder.</source>
        <translation>{path} est un dossier.</translation>
    </message>
    <message>
        <source>Choose a file in it.</source>
        <translation>Choisissez un fichier qu’il contient.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has too much text: the limit is {n:,} characters.</source>
        <translation>
            <numerusform>{name} contient trop de texte&#xa0;: la limite est de {n:,} caractère.</numerusform>
            <numerusform>{name} contient trop de texte&#xa0;: la limite est de {n:,} caractères.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the rows or pages that you need as a file of their own, and add that.</source>
        <translation>Enregistrez les lignes ou les pages dont vous avez besoin dans un fichier à part, puis ajoutez celui-ci.</translation>
    </message>
    <message numerus="yes">
        <source>Only {n} files can be read at once, so this and any after it were left out.</source>
        <translation>
            <numerusform>Seul {n} fichier peut être lu à la fois&#xa0;: celui-ci et les suivants ont été ignorés.</numerusform>
            <numerusform>Seuls {n} fichiers peuvent être lus à la fois&#xa0;: celui-ci et les suivants ont été ignorés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures such as logos and stamps were not read.</source>
        <translation>Les images telles que les logos et les tampons n’ont pas été lues.</translation>
    </message>
    <message>
        <source>Any text inside pictures was not read ({count:,} in all).</source>
        <translation>Le texte éventuel des images n’a pas été lu ({count:,} au total).</translation>
    </message>
    <message>
        <source>Files and objects in it were not read ({count:,} in all).</source>
        <translation>Les fichiers et objets qu’il contient n’ont pas été lus ({count:,} au total).</translation>
    </message>
    <message>
        <source>It is only a link. Save that file, and add it.</source>
        <translation>Ce n’est qu’un lien. Enregistrez le fichier correspondant, puis ajoutez-le.</translation>
    </message>
    <message>
        <source>No text was found in it.</source>
        <translation>Aucun texte n’y a été trouvé.</translation>
    </message>
    <message>
        <source>Save it by itself, and add that file.</source>
        <translation>Enregistrez-le séparément, puis ajoutez ce fichier.</translation>
    </message>
    <message>
        <source>Charts were not read ({count:,} in all).</source>
        <translation>Les graphiques n’ont pas été lus ({count:,} au total).</translation>
    </message>
    <message>
        <source>Recordings and other objects in it were not read ({count:,} in all).</source>
        <translation>Les enregistrements et autres objets qu’il contient n’ont pas été lus ({count:,} au total).</translation>
    </message>
    <message>
        <source>Cells may show more than was read, such as a unit ({count:,} in all).</source>
        <translation>Des cellules peuvent afficher plus que ce qui a été lu, par exemple une unité ({count:,} au total).</translation>
    </message>
    <message>
        <source>The totals of pivot tables and of categories were not read ({count:,} in all).</source>
        <translation>Les totaux des tableaux croisés dynamiques et des catégories n’ont pas été lus ({count:,} au total).</translation>
    </message>
    <message>
        <source>Some rows or columns are hidden or filtered out, and were read too.</source>
        <translation>Certaines lignes ou colonnes sont masquées ou filtrées, et ont aussi été lues.</translation>
    </message>
    <message>
        <source>The numbers of its lists were counted again, and may differ from its own.</source>
        <translation>La numérotation de ses listes a été recalculée et peut différer de l’original.</translation>
    </message>
    <message>
        <source>{name} is protected by a password, and only a PDF can be opened with one.</source>
        <translation>{name} est protégé par un mot de passe, et seuls les PDF peuvent être ouverts avec un mot de passe.</translation>
    </message>
    <message>
        <source>It is from iWork ’09 or earlier, so only its saved preview was read.</source>
        <translation>Il provient d’iWork ’09 ou d’une version antérieure&#xa0;; seul son aperçu enregistré a donc été lu.</translation>
    </message>
    <message>
        <source>{name} is from iWork ’09 or earlier, and has no preview to read.</source>
        <translation>{name} provient d’iWork ’09 ou d’une version antérieure, et n’a pas d’aperçu à lire.</translation>
    </message>
    <message>
        <source>{name} is damaged, or from a version that Hearthside cannot read.</source>
        <translation>{name} est endommagé, ou provient d’une version que Hearthside ne peut pas lire.</translation>
    </message>
    <message>
        <source>Open it in the Apple program that made it, choose File › Export To › PDF, and add that file.</source>
        <translation>Ouvrez-le dans le programme Apple qui l’a créé, choisissez Fichier › Exporter vers › PDF, puis ajoutez ce fichier.</translation>
    </message>
    <message>
        <source>Open it in {program}, choose File › Export To › {target}, and add that file.</source>
        <translation>Ouvrez-le dans {program}, choisissez Fichier › Exporter vers › {target}, puis ajoutez ce fichier.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Le fichier est tronqué.</translation>
    </message>
    <message>
        <source>Some of its dates or details could not be read.</source>
        <translation>Certaines de ses dates ou informations n’ont pas pu être lues.</translation>
    </message>
    <message>
        <source>Some of it is not text.</source>
        <translation>Une partie n’est pas du texte.</translation>
    </message>
    <message>
        <source>It is encrypted or sealed. Open it in your mail program, and save it as a PDF.</source>
        <translation>Il est chiffré ou scellé. Ouvrez-le dans votre programme de messagerie et enregistrez-le au format PDF.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Il est endommagé.</translation>
    </message>
    <message>
        <source>Its text is damaged.</source>
        <translation>Son texte est endommagé.</translation>
    </message>
    <message>
        <source>It is an object of another program.</source>
        <translation>Il s’agit d’un objet d’un autre programme.</translation>
    </message>
    <message>
        <source>{name} is locked.</source>
        <translation>{name} est verrouillé.</translation>
    </message>
    <message>
        <source>Use a copy that is not protected.</source>
        <translation>Utilisez une copie non protégée.</translation>
    </message>
    <message>
        <source>chapter {number}</source>
        <translation>chapitre {number}</translation>
    </message>
    <message>
        <source>It is missing from the file, or damaged.</source>
        <translation>Cette partie est absente du fichier ou endommagée.</translation>
    </message>
    <message>
        <source>It has tracked changes, and was read as if all of them were accepted.</source>
        <translation>Il contient des modifications suivies et a été lu comme si elles étaient toutes acceptées.</translation>
    </message>
    <message>
        <source>Only the plain text of a Word 95 file is read. Symbols may be wrong, automatic numbers and pictures are missing, and deleted text may show.</source>
        <translation>Seul le texte brut d’un fichier Word 95 est lu. Des symboles peuvent être erronés, la numérotation automatique et les images sont absentes, et du texte supprimé peut apparaître.</translation>
    </message>
    <message>
        <source>Equations made with the old equation editor were not read ({count:,} in all).</source>
        <translation>Les équations créées avec l’ancien éditeur d’équations n’ont pas été lues ({count:,} au total).</translation>
    </message>
    <message>
        <source>Text that is formatted as hidden was left out ({count:,} in all).</source>
        <translation>Le texte mis en forme comme masqué a été ignoré ({count:,} au total).</translation>
    </message>
    <message>
        <source>Characters in an unknown symbol font may be wrong, or show as � ({count:,} in all).</source>
        <translation>Les caractères d’une police de symboles inconnue peuvent être erronés ou s’afficher sous la forme � ({count:,} au total).</translation>
    </message>
    <message>
        <source>Some automatic numbers are missing, or show as ? ({count:,} in all).</source>
        <translation>Certains numéros automatiques sont absents ou s’affichent sous la forme&#xa0;? ({count:,} au total).</translation>
    </message>
    <message>
        <source>Small pictures or shapes in sentences and tables, such as ticks, were not read ({count:,} in all).</source>
        <translation>Les petites images ou formes dans les phrases et les tableaux, telles que les coches, n’ont pas été lues ({count:,} au total).</translation>
    </message>
    <message>
        <source>Which boxes the arrows and lines of a diagram join was not read ({count:,} in all).</source>
        <translation>Les liaisons que les flèches et les traits d’un diagramme établissent entre ses cases n’ont pas été lues ({count:,} au total).</translation>
    </message>
    <message>
        <source>What is ticked or typed in some form controls was not read ({count:,} in all).</source>
        <translation>Ce qui est coché ou saisi dans certains contrôles de formulaire n’a pas été lu ({count:,} au total).</translation>
    </message>
    <message>
        <source>It is missing from the file.</source>
        <translation>Cette partie est absente du fichier.</translation>
    </message>
    <message>
        <source>The page has a chart. Only words were read, not shapes or colours.</source>
        <translation>La page contient un graphique. Seuls les mots ont été lus, pas les formes ni les couleurs.</translation>
    </message>
    <message>
        <source>The page has a diagram. Its words were read, but not what its arrows join.</source>
        <translation>La page contient un diagramme. Ses mots ont été lus, mais pas ce que relient ses flèches.</translation>
    </message>
    <message>
        <source>Small pictures in a table were not read. They show as {mark}.</source>
        <translation>Les petites images d’un tableau n’ont pas été lues. Elles s’affichent sous la forme {mark}.</translation>
    </message>
    <message>
        <source>Some words or figures stand out by their colour. Colours were not read.</source>
        <translation>Certains mots ou chiffres se distinguent par leur couleur. Les couleurs n’ont pas été lues.</translation>
    </message>
    <message>
        <source>That is not the password of {name}.</source>
        <translation>Ce n’est pas le mot de passe de {name}.</translation>
    </message>
    <message>
        <source>Check it, and try again.</source>
        <translation>Vérifiez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>{name} needs a password.</source>
        <translation>{name} nécessite un mot de passe.</translation>
    </message>
    <message>
        <source>Give the password, and try again.</source>
        <translation>Indiquez le mot de passe, puis réessayez.</translation>
    </message>
    <message>
        <source>Only Adobe Reader shows this kind of form. Print it to a new PDF.</source>
        <translation>Seul Adobe Reader affiche ce type de formulaire. Imprimez-le dans un nouveau PDF.</translation>
    </message>
    <message>
        <source>The page is damaged.</source>
        <translation>La page est endommagée.</translation>
    </message>
    <message>
        <source>Files inside the PDF were not read ({count:,} in all).</source>
        <translation>Les fichiers contenus dans le PDF n’ont pas été lus ({count:,} au total).</translation>
    </message>
    <message>
        <source>The file does not say what some characters are. They show as �.</source>
        <translation>Le fichier ne permet pas d’identifier certains caractères. Ils s’affichent sous la forme �.</translation>
    </message>
    <message>
        <source>Any text inside the page&apos;s pictures was not read.</source>
        <translation>Le texte éventuel des images de la page n’a pas été lu.</translation>
    </message>
    <message>
        <source>Open it in its own program, remove the password (in Office, under File › Info › Protect), and save a copy.</source>
        <translation>Ouvrez-le dans son programme d’origine, supprimez le mot de passe (dans Office, sous Fichier › Informations › Protéger), puis enregistrez une copie.</translation>
    </message>
    <message>
        <source>{name} is a kind of archive that Hearthside cannot open.</source>
        <translation>{name} est un type d’archive que Hearthside ne peut pas ouvrir.</translation>
    </message>
    <message>
        <source>Unpack it (on Windows right-click it and choose Extract All, on a Mac double-click it), and add the folder. If that fails, ask the sender for an ordinary zip file.</source>
        <translation>Décompressez-le (sous Windows, cliquez dessus avec le bouton droit et choisissez «&#xa0;Extraire tout&#xa0;»&#xa0;; sur Mac, double-cliquez dessus), puis ajoutez le dossier. En cas d’échec, demandez un fichier zip ordinaire à l’expéditeur.</translation>
    </message>
    <message>
        <source>No text could be made out in the picture.</source>
        <translation>Aucun texte n’a pu être déchiffré dans l’image.</translation>
    </message>
    <message>
        <source>Much of it could not be made out. It may be in handwriting, or in an alphabet or with accents that cannot be read.</source>
        <translation>Une grande partie n’a pas pu être déchiffrée. Le texte est peut-être manuscrit, ou utilise un alphabet ou des accents qui ne peuvent pas être lus.</translation>
    </message>
    <message>
        <source>Some words could not be made out, and are marked {mark}.</source>
        <translation>Certains mots n’ont pas pu être déchiffrés et sont signalés par {mark}.</translation>
    </message>
    <message>
        <source>A character is unclear in {named}.</source>
        <translation>Un caractère est incertain dans {named}.</translation>
    </message>
    <message>
        <source>It is not a kind of picture that can be read.</source>
        <translation>Ce type d’image ne peut pas être lu.</translation>
    </message>
    <message numerus="yes">
        <source>{name} repeats its cells more than {n:,} times.</source>
        <translation>
            <numerusform>{name} répète ses cellules plus de {n:,} fois.</numerusform>
            <numerusform>{name} répète ses cellules plus de {n:,} fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the rows and columns that are not needed, and save a copy.</source>
        <translation>Supprimez les lignes et les colonnes inutiles, puis enregistrez une copie.</translation>
    </message>
    <message>
        <source>Some cells stand out by their colour, as at {cells}. Colours were not read.</source>
        <translation>Certaines cellules se distinguent par leur couleur, par exemple {cells}. Les couleurs n’ont pas été lues.</translation>
    </message>
    <message>
        <source>These are hidden in the spreadsheet, and were read too: {hidden}.</source>
        <translation>Ces éléments sont masqués dans la feuille de calcul et ont aussi été lus&#xa0;: {hidden}.</translation>
    </message>
    <message>
        <source>Charts were not read, only the cells ({count:,} in all).</source>
        <translation>Les graphiques ({count:,} au total) n’ont pas été lus&#xa0;; seules les cellules l’ont été.</translation>
    </message>
    <message>
        <source>What is chosen or typed in form controls was not read ({count:,} in all).</source>
        <translation>Ce qui est choisi ou saisi dans les contrôles de formulaire n’a pas été lu ({count:,} au total).</translation>
    </message>
    <message>
        <source>Drawings or comments could not be read ({count:,} in all).</source>
        <translation>Des dessins ou des commentaires n’ont pas pu être lus ({count:,} au total).</translation>
    </message>
    <message>
        <source>Formulas were saved without their results ({count:,} in all). Open the file in a spreadsheet program and save it again.</source>
        <translation>Des formules ont été enregistrées sans leur résultat ({count:,} au total). Ouvrez le fichier dans un tableur et réenregistrez-le.</translation>
    </message>
    <message>
        <source>Rules that change how a figure is shown, or cross it out, were not applied ({count:,} in all).</source>
        <translation>Les règles qui modifient l’affichage d’un chiffre ou le barrent n’ont pas été appliquées ({count:,} au total).</translation>
    </message>
    <message>
        <source>the sheet {name}</source>
        <translation>la feuille {name}</translation>
    </message>
    <message numerus="yes">
        <source>row(s) {names} of {sheet}</source>
        <translation>
            <numerusform>ligne {names} de {sheet}</numerusform>
            <numerusform>lignes {names} de {sheet}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>column(s) {names} of {sheet}</source>
        <translation>
            <numerusform>colonne {names} de {sheet}</numerusform>
            <numerusform>colonnes {names} de {sheet}</numerusform>
        </translation>
    </message>
    <message>
        <source>Split it into smaller files.</source>
        <translation>Fractionnez-le en fichiers plus petits.</translation>
    </message>
    <message>
        <source>{name} unpacks to more than 1 GB.</source>
        <translation>Une fois décompressé, {name} dépasse 1&#xa0;Go.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has {n:,} pages, and the limit is {most:,}.</source>
        <translation>
            <numerusform>{name} compte {n:,} page, et la limite est de {most:,}.</numerusform>
            <numerusform>{name} compte {n:,} pages, et la limite est de {most:,}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut it into shorter recordings, and add those.</source>
        <translation>Découpez-le en enregistrements plus courts, puis ajoutez-les.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit for a recording is 4 GB.</source>
        <translation>{name} est trop volumineux&#xa0;: la limite pour un enregistrement est de 4&#xa0;Go.</translation>
    </message>
    <message>
        <source>Save only its sound, as MP3 or M4A, and add that.</source>
        <translation>Enregistrez seulement le son, au format MP3 ou M4A, et ajoutez ce fichier.</translation>
    </message>
    <message>
        <source>Close other programs, and try again.</source>
        <translation>Fermez d’autres programmes, puis réessayez.</translation>
    </message>
    <message>
        <source>{name} is too long: the limit is four hours.</source>
        <translation>{name} dure trop longtemps&#xa0;: la limite est de quatre heures.</translation>
    </message>
    <message>
        <source>{name} has no sound.</source>
        <translation>{name} ne contient pas de son.</translation>
    </message>
    <message>
        <source>Check that it is the right file. Some programs save the sound separately.</source>
        <translation>Vérifiez qu’il s’agit du bon fichier. Certains programmes enregistrent le son séparément.</translation>
    </message>
    <message>
        <source>The speech model could not be loaded.</source>
        <translation>Impossible de charger le modèle vocal.</translation>
    </message>
    <message>
        <source>Remove it on the Models page, and add the recording again.</source>
        <translation>Supprimez-le dans la page Modèles, puis ajoutez de nouveau l’enregistrement.</translation>
    </message>
    <message>
        <source>A library for recordings is missing ({detail}).</source>
        <translation>Il manque une bibliothèque nécessaire aux enregistrements ({detail}).</translation>
    </message>
    <message>
        <source>Install Hearthside again.</source>
        <translation>Réinstallez Hearthside.</translation>
    </message>
    <message>
        <source>after {time}</source>
        <translation>après {time}</translation>
    </message>
    <message>
        <source>It has not been transcribed yet.</source>
        <translation>Cette partie n’a pas encore été transcrite.</translation>
    </message>
    <message>
        <source>{lost} of its {length}</source>
        <translation>{lost} sur {length}</translation>
    </message>
    <message>
        <source>That much sound is missing: the file may be damaged or cut short.</source>
        <translation>C’est la durée de son manquante&#xa0;: le fichier est peut-être endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>The words could not be made out.</source>
        <translation>Les paroles n’ont pas pu être comprises.</translation>
    </message>
    <message>
        <source>Names and figures may be misheard, and speakers are not told apart.</source>
        <translation>Des noms et des chiffres peuvent être mal entendus, et les intervenants ne sont pas distingués.</translation>
    </message>
    <message>
        <source>Hard to hear: {times}.</source>
        <translation>Peu audible&#xa0;: {times}.</translation>
    </message>
    <message>
        <source>Only music or noise was heard: {times}.</source>
        <translation>Musique ou bruit seulement&#xa0;: {times}.</translation>
    </message>
    <message>
        <source>Its sound ends early, at {time}.</source>
        <translation>Le son s’arrête prématurément, à {time}.</translation>
    </message>
    <message>
        <source>Unpack it, and add the files that you need.</source>
        <translation>Décompressez-le, puis ajoutez les fichiers dont vous avez besoin.</translation>
    </message>
    <message>
        <source>{name} unpacks to too much: the limit is 1 GB in all.</source>
        <translation>Une fois décompressé, {name} est trop volumineux&#xa0;: la limite est de 1&#xa0;Go au total.</translation>
    </message>
    <message>
        <source>{name} has no files.</source>
        <translation>{name} ne contient aucun fichier.</translation>
    </message>
    <message>
        <source>{name} is inside too many other zip files.</source>
        <translation>{name} est imbriqué dans trop d’autres fichiers zip.</translation>
    </message>
    <message>
        <source>{name} is too large to open inside a zip.</source>
        <translation>{name} est trop volumineux pour être ouvert dans un fichier zip.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has more than {n:,} files.</source>
        <translation>
            <numerusform>{name} contient plus de {n:,} fichier.</numerusform>
            <numerusform>{name} contient plus de {n:,} fichiers.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is only a link.</source>
        <translation>{name} n’est qu’un lien.</translation>
    </message>
    <message>
        <source>{name} is compressed in a way that Hearthside cannot unpack.</source>
        <translation>{name} est compressé selon une méthode que Hearthside ne peut pas décompresser.</translation>
    </message>
    <message>
        <source>Unpack the zip file, and add the files that you need.</source>
        <translation>Décompressez le fichier zip, puis ajoutez les fichiers dont vous avez besoin.</translation>
    </message>
    <message>
        <source>{name} is locked with a zip password, which Hearthside cannot open.</source>
        <translation>{name} est verrouillé par un mot de passe zip, et Hearthside ne peut pas l’ouvrir.</translation>
    </message>
    <message>
        <source>Unpack the zip file with its password, and add the files that you need.</source>
        <translation>Décompressez le fichier zip avec son mot de passe, puis ajoutez les fichiers dont vous avez besoin.</translation>
    </message>
    <message>
        <source>p. {number}, boxes and comments</source>
        <translation>p. {number}, encadrés et commentaires</translation>
    </message>
    <message>
        <source>p. {number}</source>
        <translation>p. {number}</translation>
    </message>
    <message>
        <source>slide {number}, notes</source>
        <translation>diapositive {number}, notes</translation>
    </message>
    <message>
        <source>slide {number}</source>
        <translation>diapositive {number}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>ligne {number}</translation>
    </message>
    <message>
        <source>lines {first}–{last}</source>
        <translation>lignes {first}–{last}</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>ligne {number}</translation>
    </message>
    <message>
        <source>rows {first}–{last}</source>
        <translation>lignes {first}–{last}</translation>
    </message>
    <message>
        <source>paragraph {number}</source>
        <translation>paragraphe {number}</translation>
    </message>
    <message>
        <source>paragraphs {first}–{last}</source>
        <translation>paragraphes {first}–{last}</translation>
    </message>
    <message>
        <source>message</source>
        <comment>An email&apos;s own text, as the place of a quotation</comment>
        <translation>message</translation>
    </message>
    <message>
        <source>message {number}</source>
        <translation>message {number}</translation>
    </message>
    <message>
        <source>message {number} (latest)</source>
        <translation>message {number} (le dernier)</translation>
    </message>
    <message>
        <source>attachment {name}</source>
        <translation>pièce jointe {name}</translation>
    </message>
    <message>
        <source>picture {number}</source>
        <translation>image {number}</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>image</translation>
    </message>
    <message>
        <source>anything not in its preview</source>
        <comment>A part of a document</comment>
        <translation>tout ce qui n’est pas dans son aperçu</translation>
    </message>
    <message>
        <source>arrows</source>
        <comment>A part of a document</comment>
        <translation>flèches</translation>
    </message>
    <message>
        <source>attachments</source>
        <comment>A part of a document</comment>
        <translation>pièces jointes</translation>
    </message>
    <message>
        <source>automatic numbers</source>
        <comment>A part of a document</comment>
        <translation>numéros automatiques</translation>
    </message>
    <message>
        <source>boxes</source>
        <comment>A part of a document</comment>
        <translation>encadrés</translation>
    </message>
    <message>
        <source>charts</source>
        <comment>A part of a document</comment>
        <translation>graphiques</translation>
    </message>
    <message>
        <source>colours</source>
        <comment>A part of a document</comment>
        <translation>couleurs</translation>
    </message>
    <message>
        <source>comments</source>
        <comment>A part of a document</comment>
        <translation>commentaires</translation>
    </message>
    <message>
        <source>conditional formats</source>
        <comment>A part of a document</comment>
        <translation>mises en forme conditionnelles</translation>
    </message>
    <message>
        <source>custom formats</source>
        <comment>A part of a document</comment>
        <translation>formats personnalisés</translation>
    </message>
    <message>
        <source>diagrams</source>
        <comment>A part of a document</comment>
        <translation>diagrammes</translation>
    </message>
    <message>
        <source>drawings</source>
        <comment>A part of a document</comment>
        <translation>dessins</translation>
    </message>
    <message>
        <source>embedded files</source>
        <comment>A part of a document</comment>
        <translation>fichiers incorporés</translation>
    </message>
    <message>
        <source>equations</source>
        <comment>A part of a document</comment>
        <translation>équations</translation>
    </message>
    <message>
        <source>form</source>
        <comment>A part of a document</comment>
        <translation>formulaire</translation>
    </message>
    <message>
        <source>form controls</source>
        <comment>A part of a document</comment>
        <translation>contrôles de formulaire</translation>
    </message>
    <message>
        <source>formatting</source>
        <comment>A part of a document</comment>
        <translation>mise en forme</translation>
    </message>
    <message>
        <source>formulas</source>
        <comment>A part of a document</comment>
        <translation>formules</translation>
    </message>
    <message>
        <source>groups</source>
        <comment>A part of a document</comment>
        <translation>groupes</translation>
    </message>
    <message>
        <source>header and footer</source>
        <comment>A part of a document</comment>
        <translation>en-tête et pied de page</translation>
    </message>
    <message>
        <source>headers and footers</source>
        <comment>A part of a document</comment>
        <translation>en-têtes et pieds de page</translation>
    </message>
    <message>
        <source>hidden text</source>
        <comment>A part of a document</comment>
        <translation>texte masqué</translation>
    </message>
    <message>
        <source>link addresses</source>
        <comment>A part of a document</comment>
        <translation>adresses des liens</translation>
    </message>
    <message>
        <source>notes</source>
        <comment>A part of a document</comment>
        <translation>notes</translation>
    </message>
    <message>
        <source>notes and comments</source>
        <comment>A part of a document</comment>
        <translation>notes et commentaires</translation>
    </message>
    <message>
        <source>objects</source>
        <comment>A part of a document</comment>
        <translation>objets</translation>
    </message>
    <message>
        <source>pictures</source>
        <comment>A part of a document</comment>
        <translation>images</translation>
    </message>
    <message>
        <source>small pictures</source>
        <comment>A part of a document</comment>
        <translation>petites images</translation>
    </message>
    <message>
        <source>symbols</source>
        <comment>A part of a document</comment>
        <translation>symboles</translation>
    </message>
    <message>
        <source>the end</source>
        <comment>A part of a document</comment>
        <translation>la fin</translation>
    </message>
    <message>
        <source>whole file</source>
        <comment>A part of a document</comment>
        <translation>fichier entier</translation>
    </message>
    <message>
        <source>{sheet}, text boxes</source>
        <translation>{sheet}, zones de texte</translation>
    </message>
    <message>
        <source>{sheet}, chart {number}</source>
        <translation>{sheet}, graphique {number}</translation>
    </message>
    <message>
        <source>{sheet}, header and footer</source>
        <translation>{sheet}, en-tête et pied de page</translation>
    </message>
    <message>
        <source>{sheet}, links</source>
        <translation>{sheet}, liens</translation>
    </message>
    <message>
        <source>boxes on p. {number}</source>
        <translation>encadrés de la p. {number}</translation>
    </message>
    <message>
        <source>Running on the office server {server}</source>
        <translation>Exécuté sur le serveur d’entreprise {server}</translation>
    </message>
    <message>
        <source>Running on the processor (CPU)</source>
        <translation>Exécuté sur le processeur (CPU)</translation>
    </message>
    <message>
        <source>Running on the GPU: {description}</source>
        <translation>Exécuté sur le GPU&#xa0;: {description}</translation>
    </message>
    <message>
        <source>Running partly on the GPU: {description}, {gpu_layers} of {total_layers} layers</source>
        <translation>Exécuté en partie sur le GPU&#xa0;: {description}, {gpu_layers} couches sur {total_layers}</translation>
    </message>
    <message>
        <source>{name} is not a chat model.</source>
        <translation>{name} n’est pas un modèle de conversation.</translation>
    </message>
    <message>
        <source>Choose a model with “instruct” or “chat” in its name.</source>
        <translation>Choisissez un modèle dont le nom contient «&#xa0;instruct&#xa0;» ou «&#xa0;chat&#xa0;».</translation>
    </message>
    <message>
        <source>{name} could not be started ({reason}).</source>
        <translation>Impossible de démarrer {name} ({reason}).</translation>
    </message>
    <message>
        <source>Close other programs, or choose a smaller context or model.</source>
        <translation>Fermez d’autres programmes, ou choisissez un contexte ou un modèle plus petit.</translation>
    </message>
    <message>
        <source>{name} could not be loaded ({reason}).</source>
        <translation>Impossible de charger {name} ({reason}).</translation>
    </message>
    <message>
        <source>Get the file again, or choose another model.</source>
        <translation>Procurez-vous de nouveau le fichier ou choisissez un autre modèle.</translation>
    </message>
    <message>
        <source>The model stopped working ({reason}).</source>
        <translation>Le modèle a cessé de fonctionner ({reason}).</translation>
    </message>
    <message>
        <source>Close other programs and try again, or choose a smaller model.</source>
        <translation>Fermez d’autres programmes et réessayez, ou choisissez un modèle plus petit.</translation>
    </message>
    <message>
        <source>its results are not numbers</source>
        <translation>ses résultats ne sont pas des nombres</translation>
    </message>
    <message>
        <source>{name} stopped working ({reason}).</source>
        <translation>{name} a cessé de fonctionner ({reason}).</translation>
    </message>
    <message>
        <source>Close other programs, or get the model again.</source>
        <translation>Fermez d’autres programmes ou retéléchargez le modèle.</translation>
    </message>
    <message>
        <source>The model could not be prepared for this computer ({reason}).</source>
        <translation>Impossible de préparer le modèle pour cet ordinateur ({reason}).</translation>
    </message>
    <message>
        <source>Check that the disk has room, then try again.</source>
        <translation>Vérifiez qu’il reste de l’espace sur le disque, puis réessayez.</translation>
    </message>
    <message>
        <source>There is not enough free memory for a chat this long.</source>
        <translation>La mémoire disponible est insuffisante pour une conversation aussi longue.</translation>
    </message>
    <message>
        <source>Close other programs and try again, or choose a smaller context.</source>
        <translation>Fermez d’autres programmes et réessayez, ou choisissez un contexte plus petit.</translation>
    </message>
    <message>
        <source>This model&apos;s chat format refused the conversation ({error}).</source>
        <translation>Le format de dialogue de ce modèle a refusé la conversation ({error}).</translation>
    </message>
    <message>
        <source>Start a new chat, or choose another model.</source>
        <translation>Commencez une nouvelle conversation ou choisissez un autre modèle.</translation>
    </message>
    <message>
        <source>it leaves a message out</source>
        <translation>il omet un message</translation>
    </message>
    <message>
        <source>This model&apos;s file has a chat format that does not work, so Hearthside guessed the {family} format.</source>
        <translation>Le format de dialogue du fichier de ce modèle ne fonctionne pas&#xa0;; Hearthside a donc supposé le format {family}.</translation>
    </message>
    <message>
        <source>This model&apos;s file has a chat format that does not work, so Hearthside guessed a plain one.</source>
        <translation>Le format de dialogue du fichier de ce modèle ne fonctionne pas&#xa0;; Hearthside a donc supposé un format simple.</translation>
    </message>
    <message>
        <source>This model&apos;s file names no chat format, so Hearthside guessed the {family} format.</source>
        <translation>Le fichier de ce modèle n’indique aucun format de dialogue&#xa0;; Hearthside a donc supposé le format {family}.</translation>
    </message>
    <message>
        <source>This model&apos;s file names no chat format, so Hearthside guessed a plain one.</source>
        <translation>Le fichier de ce modèle n’indique aucun format de dialogue&#xa0;; Hearthside a donc supposé un format simple.</translation>
    </message>
    <message>
        <source>If replies look odd, choose another model.</source>
        <translation>Si les réponses semblent étranges, choisissez un autre modèle.</translation>
    </message>
    <message>
        <source>The office server {host} is too busy.</source>
        <translation>Le serveur d’entreprise {host} est surchargé.</translation>
    </message>
    <message>
        <source>Try again in a minute.</source>
        <translation>Réessayez dans une minute.</translation>
    </message>
    <message>
        <source>{host} has no model.</source>
        <translation>{host} n’a aucun modèle.</translation>
    </message>
    <message>
        <source>What {host} sent is not a model server&apos;s answer.</source>
        <translation>Ce que {host} a envoyé n’est pas la réponse d’un serveur de modèles.</translation>
    </message>
    <message>
        <source>Check its address, and sign in to the network if it needs that.</source>
        <translation>Vérifiez son adresse et identifiez-vous sur le réseau si nécessaire.</translation>
    </message>
    <message>
        <source>The connection to {host} broke off.</source>
        <translation>La connexion à {host} a été interrompue.</translation>
    </message>
    <message>
        <source>What had arrived is kept. Try again. If it goes on, tell your IT department.</source>
        <translation>Ce qui a été reçu est conservé. Réessayez. Si le problème persiste, prévenez votre service informatique.</translation>
    </message>
    <message>
        <source>The office server {host} did not answer.</source>
        <translation>Le serveur d’entreprise {host} n’a pas répondu.</translation>
    </message>
    <message>
        <source>The office server {host} could not be reached ({reason}).</source>
        <translation>Impossible de joindre le serveur d’entreprise {host} ({reason}).</translation>
    </message>
    <message>
        <source>Start the program that runs the model, such as Ollama, then try again.</source>
        <translation>Démarrez le programme qui exécute le modèle, par exemple Ollama, puis réessayez.</translation>
    </message>
    <message>
        <source>Connect to the office network, or choose a model on this computer.</source>
        <translation>Connectez-vous au réseau de l’entreprise ou choisissez un modèle sur cet ordinateur.</translation>
    </message>
    <message>
        <source>The office server {host} did not accept the key.</source>
        <translation>Le serveur d’entreprise {host} n’a pas accepté la clé.</translation>
    </message>
    <message>
        <source>The office server {host} needs a key.</source>
        <translation>Le serveur d’entreprise {host} nécessite une clé.</translation>
    </message>
    <message>
        <source>Enter the key that your IT department gave you.</source>
        <translation>Entrez la clé fournie par votre service informatique.</translation>
    </message>
    <message>
        <source>{host} sends Hearthside on to another address, which it does not follow.</source>
        <translation>{host} redirige vers une autre adresse, et Hearthside ne suit pas cette redirection.</translation>
    </message>
    <message>
        <source>Ask your IT department for the server&apos;s own address.</source>
        <translation>Demandez à votre service informatique l’adresse directe du serveur.</translation>
    </message>
    <message>
        <source>The office server {host} refused (error {status}: {message}).</source>
        <translation>Le serveur d’entreprise {host} a refusé (erreur {status}&#xa0;: {message}).</translation>
    </message>
    <message>
        <source>The office server {host} refused (error {status}).</source>
        <translation>Le serveur d’entreprise {host} a refusé (erreur {status}).</translation>
    </message>
    <message>
        <source>Try again. If it goes on, tell your IT department.</source>
        <translation>Réessayez. Si le problème persiste, prévenez votre service informatique.</translation>
    </message>
    <message>
        <source>{host} has no model called “{name}”.</source>
        <translation>{host} n’a aucun modèle nommé «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Choose one of its models: {names}.</source>
        <translation>Choisissez l’un de ses modèles&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>{host} has no model for chat.</source>
        <translation>{host} n’a aucun modèle de conversation.</translation>
    </message>
    <message>
        <source>Try again, and less will be sent at a time. If it goes on, choose a smaller context in Settings.</source>
        <translation>Réessayez&#xa0;: moins de texte sera envoyé à la fois. Si le problème persiste, choisissez un contexte plus petit dans Paramètres.</translation>
    </message>
    <message>
        <source>An office server does not show its tokens.</source>
        <translation>Un serveur d’entreprise ne montre pas ses jetons.</translation>
    </message>
    <message>
        <source>Choose a model on this computer.</source>
        <translation>Choisissez un modèle sur cet ordinateur.</translation>
    </message>
    <message>
        <source>The office server {host} ran out of room and skipped part of the text, so this reply may have missed something.</source>
        <translation>Le serveur d’entreprise {host} a manqué de place et a sauté une partie du texte&#xa0;: quelque chose a pu échapper à cette réponse.</translation>
    </message>
    <message>
        <source>{host} would pass your text on to another server for the model “{name}”.</source>
        <translation>{host} transmettrait votre texte à un autre serveur pour le modèle «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Choose one of the models that it runs itself.</source>
        <translation>Choisissez l’un des modèles qu’il exécute lui-même.</translation>
    </message>
    <message>
        <source>The model “{name}” on {host} is not a chat model.</source>
        <translation>Le modèle «&#xa0;{name}&#xa0;» sur {host} n’est pas un modèle de conversation.</translation>
    </message>
    <message>
        <source>Choose another of its models.</source>
        <translation>Choisissez un autre de ses modèles.</translation>
    </message>
    <message>
        <source>The server&apos;s model reasons even when told not to, and never answered.</source>
        <translation>Le modèle du serveur raisonne même quand on lui demande de ne pas le faire, et n’a jamais répondu.</translation>
    </message>
    <message>
        <source>Choose another model for this job.</source>
        <translation>Choisissez un autre modèle pour cette tâche.</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} et {other}</translation>
    </message>
    <message>
        <source> (under “{heading}”)</source>
        <translation> (sous «&#xa0;{heading}&#xa0;»)</translation>
    </message>
    <message>
        <source>These files have little in common, and may not be versions of one document.</source>
        <translation>Ces fichiers ont peu en commun et ne sont peut-être pas des versions d’un même document.</translation>
    </message>
    <message>
        <source>Most of these are the same words in another order. Tables and text boxes can be read so from a PDF: compare two Word files if you have them.</source>
        <translation>Il s’agit surtout des mêmes mots dans un autre ordre. Les tableaux et zones de texte d’un PDF peuvent être lus ainsi&#xa0;: comparez deux fichiers Word si vous les avez.</translation>
    </message>
    <message>
        <source>Parts of {name} were not read, so changes there are missed.</source>
        <translation>Des parties de {name} n’ont pas été lues&#xa0;; les modifications qui s’y trouvent ne sont donc pas détectées.</translation>
    </message>
    <message>
        <source>{name} is a scan, so a misread word shows as a change.</source>
        <translation>{name} est un document numérisé&#xa0;: un mot mal lu apparaît donc comme une modification.</translation>
    </message>
    <message>
        <source>Formatting, pictures, clause numbers, headers and footers are not counted.</source>
        <translation>La mise en forme, les images, les numéros de clause, les en-têtes et les pieds de page ne sont pas pris en compte.</translation>
    </message>
    <message>
        <source>Only {name} has “{words}” in its header or footer.</source>
        <translation>Seul {name} contient «&#xa0;{words}&#xa0;» dans son en-tête ou son pied de page.</translation>
    </message>
    <message>
        <source>going by their names</source>
        <translation>d’après leurs noms</translation>
    </message>
    <message>
        <source>since a PDF is usually made last</source>
        <translation>car un PDF est généralement créé en dernier</translation>
    </message>
    <message>
        <source>only because it was added first</source>
        <translation>uniquement parce qu’elle a été ajoutée en premier</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifié</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajouté</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Supprimé</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Déplacé</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} changed</source>
        <comment>passages</comment>
        <translation>
            <numerusform>{n:,} passage modifié</numerusform>
            <numerusform>{n:,} passages modifiés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} added</source>
        <comment>passages</comment>
        <translation>
            <numerusform>{n:,} passage ajouté</numerusform>
            <numerusform>{n:,} passages ajoutés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} removed</source>
        <comment>passages</comment>
        <translation>
            <numerusform>{n:,} passage supprimé</numerusform>
            <numerusform>{n:,} passages supprimés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} moved</source>
        <comment>passages</comment>
        <translation>
            <numerusform>{n:,} passage déplacé</numerusform>
            <numerusform>{n:,} passages déplacés</numerusform>
        </translation>
    </message>
    <message>
        <source>figure</source>
        <translation>chiffre</translation>
    </message>
    <message>
        <source>date</source>
        <translation>date</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nom</translation>
    </message>
    <message>
        <source>“not”</source>
        <translation>négation</translation>
    </message>
    <message>
        <source>must or may</source>
        <translation>doit ou peut</translation>
    </message>
    <message>
        <source>Two files can be compared at a time. Which two?</source>
        <translation>Deux fichiers peuvent être comparés à la fois. Lesquels&#xa0;?</translation>
    </message>
    <message>
        <source>No change was found in the wording.</source>
        <translation>Aucune modification n’a été trouvée dans le texte.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} change(s): {listed}.</source>
        <translation>
            <numerusform>{n:,} modification&#xa0;: {listed}.</numerusform>
            <numerusform>{n:,} modifications&#xa0;: {listed}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more change(s) are not shown here. Save or copy them all.</source>
        <translation>
            <numerusform>{n:,} autre modification n’est pas affichée ici. Enregistrez ou copiez pour les obtenir toutes.</numerusform>
            <numerusform>{n:,} autres modifications ne sont pas affichées ici. Enregistrez ou copiez pour les obtenir toutes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Older: {old}, {reason}. Newer: {new}.</source>
        <translation>Ancienne version&#xa0;: {old}, {reason}. Nouvelle version&#xa0;: {new}.</translation>
    </message>
    <message>
        <source>Older: {old}. Newer: {new}.</source>
        <translation>Ancienne version&#xa0;: {old}. Nouvelle version&#xa0;: {new}.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Nature</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Ancienne version</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Nouvelle version</translation>
    </message>
    <message numerus="yes">
        <source>{kept} … and {n:,} more word(s)</source>
        <translation>
            <numerusform>{kept} … et {n:,} autre mot</numerusform>
            <numerusform>{kept} … et {n:,} autres mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes from {old} to {new}</source>
        <translation>Modifications entre {old} et {new}</translation>
    </message>
    <message>
        <source>The model picked this, and the file does not call it that.</source>
        <translation>Le modèle a choisi cette valeur, mais le fichier ne la désigne pas ainsi.</translation>
    </message>
    <message>
        <source>No total could be read, so this is the subtotal.</source>
        <translation>Aucun total n’a pu être lu&#xa0;; il s’agit donc du sous-total.</translation>
    </message>
    <message>
        <source>It says that {amount} is left to pay.</source>
        <translation>Le fichier indique un reste à payer de {amount}.</translation>
    </message>
    <message>
        <source>Another amount in the file could be the total.</source>
        <translation>Un autre montant du fichier pourrait être le total.</translation>
    </message>
    <message>
        <source>The figure in front of it may be its thousands.</source>
        <translation>Le nombre qui précède correspond peut-être à ses milliers.</translation>
    </message>
    <message>
        <source>The file has more than one amount of tax.</source>
        <translation>Le fichier contient plusieurs montants de taxe.</translation>
    </message>
    <message>
        <source>The file has several dates, and labels none as its own.</source>
        <translation>Le fichier contient plusieurs dates, sans en désigner aucune comme la sienne.</translation>
    </message>
    <message>
        <source>“{text}” is not one clear date.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas une date unique et sans ambiguïté.</translation>
    </message>
    <message>
        <source>Type it with the month’s name, as in 3 November 2026.</source>
        <translation>Tapez-la avec le nom du mois, par exemple 3 novembre 2026.</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>Type one such as 1250.50.</source>
        <translation>Tapez par exemple 1250,50.</translation>
    </message>
    <message>
        <source>A table takes {most} fields at most.</source>
        <translation>Un tableau accepte {most} champs au maximum.</translation>
    </message>
    <message>
        <source>Make two tables.</source>
        <translation>Créez deux tableaux.</translation>
    </message>
    <message>
        <source>A field needs a name, of up to {most} characters.</source>
        <translation>Un champ doit avoir un nom, de {most} caractères au maximum.</translation>
    </message>
    <message>
        <source>Give one such as “due date”.</source>
        <translation>Indiquez par exemple «&#xa0;due date&#xa0;».</translation>
    </message>
    <message>
        <source>A field is named twice.</source>
        <translation>Un champ est nommé deux fois.</translation>
    </message>
    <message>
        <source>Name each field once.</source>
        <translation>Ne nommez chaque champ qu’une fois.</translation>
    </message>
    <message>
        <source>The day and the month could be either way round.</source>
        <translation>Le jour et le mois pourraient être inversés.</translation>
    </message>
    <message>
        <source>This may be only part of the name.</source>
        <translation>Ce n’est peut-être qu’une partie du nom.</translation>
    </message>
    <message>
        <source>The file names another company at its top.</source>
        <translation>Le fichier mentionne une autre société en haut de page.</translation>
    </message>
    <message>
        <source>The file does not say plainly who it is from.</source>
        <translation>Le fichier n’indique pas clairement son émetteur.</translation>
    </message>
    <message>
        <source>The file does not say plainly who it is to.</source>
        <translation>Le fichier n’indique pas clairement son destinataire.</translation>
    </message>
    <message>
        <source>The file has several.</source>
        <translation>Le fichier en contient plusieurs.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>No file has been read yet.</source>
        <translation>Aucun fichier n’a encore été lu.</translation>
    </message>
    <message>
        <source>An empty cell means that nothing was found for it in that file.</source>
        <translation>Une cellule vide signifie que rien n’a été trouvé pour elle dans ce fichier.</translation>
    </message>
    <message numerus="yes">
        <source>You corrected {n:,} cell(s).</source>
        <translation>
            <numerusform>Vous avez corrigé {n:,} cellule.</numerusform>
            <numerusform>Vous avez corrigé {n:,} cellules.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>Ajouter une colonne…</translation>
    </message>
    <message numerus="yes">
        <source>The sum of “{field}” lacks {n:,} file(s): {names}.</source>
        <translation>
            <numerusform>Il manque {n:,} fichier dans la somme de «&#xa0;{field}&#xa0;»&#xa0;: {names}.</numerusform>
            <numerusform>Il manque {n:,} fichiers dans la somme de «&#xa0;{field}&#xa0;»&#xa0;: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>These have the same values, and may be counted twice: {names}.</source>
        <translation>Ces fichiers ont les mêmes valeurs et sont peut-être comptés deux fois&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lecture</translation>
    </message>
    <message numerus="yes">
        <source>{done:,} of {n:,} file(s), {time_left} left</source>
        <translation>
            <numerusform>{done:,} sur {n:,} fichier, encore {time_left}</numerusform>
            <numerusform>{done:,} sur {n:,} fichiers, encore {time_left}</numerusform>
        </translation>
    </message>
    <message>
        <source>The table is ready.</source>
        <translation>Le tableau est prêt.</translation>
    </message>
    <message numerus="yes">
        <source>Table of {n:,} file(s)</source>
        <translation>
            <numerusform>Tableau de {n:,} fichier</numerusform>
            <numerusform>Tableau de {n:,} fichiers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished: {done:,} of {n:,} file(s).</source>
        <translation>
            <numerusform>Inachevé&#xa0;: {done:,} sur {n:,} fichier.</numerusform>
            <numerusform>Inachevé&#xa0;: {done:,} sur {n:,} fichiers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Total so far</source>
        <translation>Total provisoire</translation>
    </message>
    <message>
        <source>{field}, in {files}: {doubt}</source>
        <translation>{field}, dans {files}&#xa0;: {doubt}</translation>
    </message>
    <message numerus="yes">
        <source>{names} and {n:,} more</source>
        <translation>
            <numerusform>{names} et {n:,} autre</numerusform>
            <numerusform>{names} et {n:,} autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest (95th percentile)</source>
        <translation>Longue (95e centile)</translation>
    </message>
    <message>
        <source>Usual (median)</source>
        <translation>Habituelle (médiane)</translation>
    </message>
    <message>
        <source>For each person</source>
        <translation>Par personne</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Au total</translation>
    </message>
    <message>
        <source>Seconds before the first word</source>
        <translation>Secondes avant le premier mot</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>Jetons par seconde</translation>
    </message>
    <message>
        <source>People at once</source>
        <translation>Personnes à la fois</translation>
    </message>
    <message>
        <source>People at once (hollow and dashed: projected)</source>
        <translation>Personnes à la fois (points creux et tirets&#xa0;: projection)</translation>
    </message>
    <message>
        <source>limit {limit:g}</source>
        <translation>limite {limit:g}</translation>
    </message>
    <message>
        <source>The context is too small for this test.</source>
        <translation>Le contexte est trop petit pour ce test.</translation>
    </message>
    <message>
        <source>Choose a larger one.</source>
        <translation>Choisissez-en un plus grand.</translation>
    </message>
    <message>
        <source>Hearthside {version}, {date}</source>
        <translation>Hearthside {version}, {date}</translation>
    </message>
    <message>
        <source>A server&apos;s memory cannot be seen from here.</source>
        <translation>La mémoire d’un serveur n’est pas visible d’ici.</translation>
    </message>
    <message>
        <source>Memory is Hearthside&apos;s own at its peak, without a graphics card&apos;s.</source>
        <translation>La mémoire indiquée est celle de Hearthside à son maximum, hors carte graphique.</translation>
    </message>
    <message>
        <source>The usual wait is the median, from asking to the first word. The longest waits are the 95th percentile, which is what the limit applies to.</source>
        <translation>L’attente habituelle est la médiane, de la question au premier mot. Les attentes les plus longues correspondent au 95e centile, auquel s’applique la limite.</translation>
    </message>
    <message numerus="yes">
        <source>Each request began with a number of its own, so none was helped by another&apos;s cached text: at most {n:,} opening token(s) came from a cache.</source>
        <translation>
            <numerusform>Chaque requête commençait par un numéro distinct, pour qu’aucune ne profite du texte mis en cache par une autre&#xa0;: au plus {n:,} jeton initial provenait d’un cache.</numerusform>
            <numerusform>Chaque requête commençait par un numéro distinct, pour qu’aucune ne profite du texte mis en cache par une autre&#xa0;: au plus {n:,} jetons initiaux provenaient d’un cache.</numerusform>
        </translation>
    </message>
    <message>
        <source>The test was stopped before it had run {names} users.</source>
        <translation>Le test a été arrêté avant l’essai avec {names} utilisateurs.</translation>
    </message>
    <message numerus="yes">
        <source>Every user made {n:,} request(s) with no pause between them, and all began together. Real people stop to read and think, so a team can be several times the number that is served at once.</source>
        <translation>
            <numerusform>Chaque utilisateur a fait {n:,} requête, sans pause, et tous ont commencé ensemble. Dans la réalité, chacun s’arrête pour lire et réfléchir&#xa0;: une équipe peut donc compter plusieurs fois le nombre de personnes servies à la fois.</numerusform>
            <numerusform>Chaque utilisateur a fait {n:,} requêtes sans pause entre elles, et tous ont commencé ensemble. Dans la réalité, chacun s’arrête pour lire et réfléchir&#xa0;: une équipe peut donc compter plusieurs fois le nombre de personnes servies à la fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>{summary_share:.0%} of the requests asked for a summary of a page ({page} tokens), and the rest were questions on a passage ({passage} tokens). Replies had up to {reply} tokens. A token is about three quarters of a word.</source>
        <translation>{summary_share:.0%} des requêtes demandaient le résumé d’une page ({page} jetons)&#xa0;; les autres étaient des questions sur un passage ({passage} jetons). Les réponses comptaient jusqu’à {reply} jetons. Un jeton vaut environ trois quarts de mot.</translation>
    </message>
    <message>
        <source>The text came from {names} and {more:,} more.</source>
        <translation>Le texte provenait de {names} et de {more:,} de plus.</translation>
    </message>
    <message>
        <source>The text came from {names}.</source>
        <translation>Le texte provenait de {names}.</translation>
    </message>
    <message>
        <source>no limit was reached.</source>
        <translation>aucune limite n’a été atteinte.</translation>
    </message>
    <message>
        <source>Nothing is projected: that takes runs with three numbers of users, or more.</source>
        <translation>Aucune projection&#xa0;: il faut pour cela des essais avec au moins trois nombres d’utilisateurs différents.</translation>
    </message>
    <message>
        <source>To check the projections, the run with {users} users was foretold from the smaller runs alone. That was out by {wait} on the longest waits, {each} on each person&apos;s speed and {total} on the speed in all.</source>
        <translation>Pour vérifier les projections, l’essai avec {users} utilisateurs a été prédit à partir des seuls essais plus petits. L’écart était de {wait} sur les attentes les plus longues, de {each} sur la vitesse par personne et de {total} sur la vitesse totale.</translation>
    </message>
    <message>
        <source>That is too far out to rely on: run more users instead.</source>
        <translation>Cet écart est trop grand pour s’y fier&#xa0;: testez plutôt avec davantage d’utilisateurs.</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Utilisateurs</translation>
    </message>
    <message>
        <source>Usual wait</source>
        <translation>Attente habituelle</translation>
    </message>
    <message>
        <source>Longest waits</source>
        <translation>Attentes les plus longues</translation>
    </message>
    <message>
        <source>Tokens/s each</source>
        <translation>Jetons/s chacun</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Comfortable</source>
        <translation>Confortable</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No: too slow</source>
        <translation>Non&#xa0;: trop lent</translation>
    </message>
    <message>
        <source>{users} (projected)</source>
        <translation>{users} (projection)</translation>
    </message>
    <message>
        <source>{first_token_s_p50:.1f} s</source>
        <translation>{first_token_s_p50:.1f}&#xa0;s</translation>
    </message>
    <message>
        <source>{first_token_s_p95:.1f} s</source>
        <translation>{first_token_s_p95:.1f}&#xa0;s</translation>
    </message>
    <message>
        <source>No: long waits</source>
        <translation>Non&#xa0;: longues attentes</translation>
    </message>
    <message>
        <source>This computer comfortably serves 1 person at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Cet ordinateur sert confortablement 1 personne à la fois ({tokens_per_second:g} jetons/s par personne, et {wait_s:g}&#xa0;s d’attente au plus)</translation>
    </message>
    <message>
        <source>This computer comfortably serves {count} people at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Cet ordinateur sert confortablement {count} personnes à la fois ({tokens_per_second:g} jetons/s par personne, et {wait_s:g}&#xa0;s d’attente au plus)</translation>
    </message>
    <message>
        <source>This computer comfortably serves at least 1 person at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Cet ordinateur sert confortablement au moins 1 personne à la fois ({tokens_per_second:g} jetons/s par personne, et {wait_s:g}&#xa0;s d’attente au plus)</translation>
    </message>
    <message>
        <source>This computer comfortably serves at least {count} people at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Cet ordinateur sert confortablement au moins {count} personnes à la fois ({tokens_per_second:g} jetons/s par personne, et {wait_s:g}&#xa0;s d’attente au plus)</translation>
    </message>
    <message>
        <source>This computer does not serve even 1 person comfortably ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Cet ordinateur ne sert pas confortablement même 1 seule personne ({tokens_per_second:g} jetons/s par personne, et {wait_s:g}&#xa0;s d’attente au plus)</translation>
    </message>
    <message>
        <source>This computer does not serve {count} people comfortably ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Cet ordinateur ne sert pas confortablement {count} personnes ({tokens_per_second:g} jetons/s par personne, et {wait_s:g}&#xa0;s d’attente au plus)</translation>
    </message>
    <message>
        <source>This server comfortably serves 1 person at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Ce serveur sert confortablement 1 personne à la fois ({tokens_per_second:g} jetons/s par personne, et {wait_s:g}&#xa0;s d’attente au plus)</translation>
    </message>
    <message>
        <source>This server comfortably serves {count} people at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Ce serveur sert confortablement {count} personnes à la fois ({tokens_per_second:g} jetons/s par personne, et {wait_s:g}&#xa0;s d’attente au plus)</translation>
    </message>
    <message>
        <source>This server comfortably serves at least 1 person at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Ce serveur sert confortablement au moins 1 personne à la fois ({tokens_per_second:g} jetons/s par personne, et {wait_s:g}&#xa0;s d’attente au plus)</translation>
    </message>
    <message>
        <source>This server comfortably serves at least {count} people at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Ce serveur sert confortablement au moins {count} personnes à la fois ({tokens_per_second:g} jetons/s par personne, et {wait_s:g}&#xa0;s d’attente au plus)</translation>
    </message>
    <message>
        <source>This server does not serve even 1 person comfortably ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Ce serveur ne sert pas confortablement même 1 seule personne ({tokens_per_second:g} jetons/s par personne, et {wait_s:g}&#xa0;s d’attente au plus)</translation>
    </message>
    <message>
        <source>This server does not serve {count} people comfortably ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Ce serveur ne sert pas confortablement {count} personnes ({tokens_per_second:g} jetons/s par personne, et {wait_s:g}&#xa0;s d’attente au plus)</translation>
    </message>
    <message>
        <source>each gets {tokens_per_second:.1f} tokens/s, so the limit is how fast it writes.</source>
        <translation>chacun obtient {tokens_per_second:.1f} jetons/s&#xa0;: la limite tient donc à sa vitesse de rédaction.</translation>
    </message>
    <message>
        <source>waits reach {wait_s:.1f} s, so the limit is how fast it reads.</source>
        <translation>l’attente atteint {wait_s:.1f}&#xa0;s&#xa0;: la limite tient donc à sa vitesse de lecture.</translation>
    </message>
    <message>
        <source>waits reach {wait_s:.1f} s, so the limit is how many replies it takes on at once.</source>
        <translation>l’attente atteint {wait_s:.1f}&#xa0;s&#xa0;: la limite tient donc au nombre de réponses traitées à la fois.</translation>
    </message>
    <message>
        <source>waits reach {wait_s:.1f} s, so the limit is how fast it reads, or how many replies it takes on at once.</source>
        <translation>l’attente atteint {wait_s:.1f}&#xa0;s&#xa0;: la limite tient donc à sa vitesse de lecture ou au nombre de réponses traitées à la fois.</translation>
    </message>
    <message>
        <source>with {users}, each gets {tokens_per_second:.1f} tokens/s, so the limit is how fast it writes.</source>
        <translation>avec {users}, chacun obtient {tokens_per_second:.1f} jetons/s&#xa0;: la limite tient donc à sa vitesse de rédaction.</translation>
    </message>
    <message>
        <source>with {users}, waits reach {wait_s:.1f} s, so the limit is how fast it reads.</source>
        <translation>avec {users}, l’attente atteint {wait_s:.1f}&#xa0;s&#xa0;: la limite tient donc à sa vitesse de lecture.</translation>
    </message>
    <message>
        <source>with {users}, waits reach {wait_s:.1f} s, so the limit is how many replies it takes on at once.</source>
        <translation>avec {users}, l’attente atteint {wait_s:.1f}&#xa0;s&#xa0;: la limite tient donc au nombre de réponses traitées à la fois.</translation>
    </message>
    <message>
        <source>with {users}, waits reach {wait_s:.1f} s, so the limit is how fast it reads, or how many replies it takes on at once.</source>
        <translation>avec {users}, l’attente atteint {wait_s:.1f}&#xa0;s&#xa0;: la limite tient donc à sa vitesse de lecture ou au nombre de réponses traitées à la fois.</translation>
    </message>
    <message>
        <source>by projection, with {users}, each gets {tokens_per_second:.1f} tokens/s, so the limit is how fast it writes.</source>
        <translation>par projection, avec {users}, chacun obtient {tokens_per_second:.1f} jetons/s&#xa0;: la limite tient donc à sa vitesse de rédaction.</translation>
    </message>
    <message>
        <source>by projection, with {users}, waits reach {wait_s:.1f} s, so the limit is how fast it reads.</source>
        <translation>par projection, avec {users}, l’attente atteint {wait_s:.1f}&#xa0;s&#xa0;: la limite tient donc à sa vitesse de lecture.</translation>
    </message>
    <message>
        <source>by projection, with {users}, waits reach {wait_s:.1f} s, so the limit is how many replies it takes on at once.</source>
        <translation>par projection, avec {users}, l’attente atteint {wait_s:.1f}&#xa0;s&#xa0;: la limite tient donc au nombre de réponses traitées à la fois.</translation>
    </message>
    <message>
        <source>by projection, with {users}, waits reach {wait_s:.1f} s, so the limit is how fast it reads, or how many replies it takes on at once.</source>
        <translation>par projection, avec {users}, l’attente atteint {wait_s:.1f}&#xa0;s&#xa0;: la limite tient donc à sa vitesse de lecture ou au nombre de réponses traitées à la fois.</translation>
    </message>
    <message>
        <source>Numbers of users must be from 1 to {most_users}.</source>
        <translation>Les nombres d’utilisateurs doivent être compris entre 1 et {most_users}.</translation>
    </message>
    <message>
        <source>Write them like 1, 2, 4, 8.</source>
        <translation>Écrivez-les ainsi&#xa0;: 1, 2, 4, 8.</translation>
    </message>
    <message>
        <source>Choose 512 tokens or more.</source>
        <translation>Choisissez au moins 512 jetons.</translation>
    </message>
    <message>
        <source>Fits this computer</source>
        <translation>Convient à cet ordinateur</translation>
    </message>
    <message>
        <source>Fits if you close other programs</source>
        <translation>Convient si vous fermez d’autres programmes</translation>
    </message>
    <message>
        <source>Too large for this computer</source>
        <translation>Trop volumineux pour cet ordinateur</translation>
    </message>
    <message>
        <source>Measured while busy</source>
        <translation>Mesuré en pleine activité</translation>
    </message>
    <message>
        <source>Estimated while busy</source>
        <translation>Estimé en pleine activité</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Mesuré</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Estimé</translation>
    </message>
    <message>
        <source>{wait_s:.1f} s</source>
        <translation>{wait_s:.1f}&#xa0;s</translation>
    </message>
    <message>
        <source>words a second</source>
        <translation>mots par seconde</translation>
    </message>
    <message>
        <source>before it answers</source>
        <translation>avant de répondre</translation>
    </message>
    <message>
        <source>for ten pages</source>
        <translation>pour dix pages</translation>
    </message>
    <message>
        <source>of memory</source>
        <translation>de mémoire</translation>
    </message>
    <message>
        <source>“{text}” is not a model&apos;s name or link on Hugging Face.</source>
        <translation>«&#xa0;{text}&#xa0;» n’est ni le nom ni le lien d’un modèle sur Hugging Face.</translation>
    </message>
    <message>
        <source>Give a name such as unsloth/Qwen3.5-4B-GGUF, or the address of the model&apos;s page.</source>
        <translation>Indiquez un nom tel que unsloth/Qwen3.5-4B-GGUF, ou l’adresse de la page du modèle.</translation>
    </message>
    <message>
        <source>{repository} is not a chat model.</source>
        <translation>{repository} n’est pas un modèle de conversation.</translation>
    </message>
    <message>
        <source>Could not open {models}</source>
        <translation>Impossible d’ouvrir {models}</translation>
    </message>
    <message>
        <source>Your models are in {folder}, which cannot be opened ({fault}).</source>
        <translation>Vos modèles sont dans {folder}, qui ne peut pas être ouvert ({fault}).</translation>
    </message>
    <message>
        <source>Connect that disk, or choose another folder for models.</source>
        <translation>Connectez ce disque ou choisissez un autre dossier pour les modèles.</translation>
    </message>
    <message>
        <source>Your organization&apos;s model folder {folder} cannot be opened ({fault}).</source>
        <translation>Impossible d’ouvrir le dossier de modèles de votre organisation, {folder} ({fault}).</translation>
    </message>
    <message>
        <source>Connect to the office network, or ask your IT department.</source>
        <translation>Connectez-vous au réseau de l’entreprise ou contactez votre service informatique.</translation>
    </message>
    <message>
        <source>None of the models that your organization allows is on this computer.</source>
        <translation>Aucun des modèles autorisés par votre organisation ne se trouve sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Ask your IT department for one.</source>
        <translation>Demandez-en un à votre service informatique.</translation>
    </message>
    <message>
        <source>{name} is a model for another kind of work.</source>
        <translation>{name} est un modèle destiné à un autre usage.</translation>
    </message>
    <message>
        <source>Choose another model.</source>
        <translation>Choisissez un autre modèle.</translation>
    </message>
    <message>
        <source>No office server has been added.</source>
        <translation>Aucun serveur d’entreprise n’a été ajouté.</translation>
    </message>
    <message>
        <source>Run “hearthside models connect URL”.</source>
        <translation>Exécutez «&#xa0;hearthside models connect URL&#xa0;».</translation>
    </message>
    <message>
        <source>There is no model called “{model_id}”.</source>
        <translation>Il n’existe aucun modèle nommé «&#xa0;{model_id}&#xa0;».</translation>
    </message>
    <message>
        <source>Run “hearthside models list” to see the ids, or give the path of a .gguf file.</source>
        <translation>Exécutez «&#xa0;hearthside models list&#xa0;» pour voir les identifiants, ou indiquez le chemin d’un fichier .gguf.</translation>
    </message>
    <message>
        <source>{model_id} is not installed.</source>
        <translation>{model_id} n’est pas installé.</translation>
    </message>
    <message>
        <source>Run “hearthside models get {model_id}”.</source>
        <translation>Exécutez «&#xa0;hearthside models get {model_id}&#xa0;».</translation>
    </message>
    <message>
        <source>{name} is a helper model, which cannot be used in place.</source>
        <translation>{name} est un modèle auxiliaire, qui ne peut pas être utilisé sur place.</translation>
    </message>
    <message>
        <source>Add a copy of it instead.</source>
        <translation>Ajoutez-en plutôt une copie.</translation>
    </message>
    <message>
        <source>Models are now kept in {folder}.</source>
        <translation>Les modèles sont désormais stockés dans {folder}.</translation>
    </message>
    <message>
        <source>Those in the old folder could not be brought along.</source>
        <translation>Ceux de l’ancien dossier n’ont pas pu être transférés.</translation>
    </message>
    <message>
        <source>An office server has no file to check.</source>
        <translation>Un serveur d’entreprise n’a pas de fichier à vérifier.</translation>
    </message>
    <message>
        <source>{name} is intact.</source>
        <translation>{name} est intact.</translation>
    </message>
    <message>
        <source>{name} is complete. No hash is known to check it against.</source>
        <translation>{name} est complet. Aucune empreinte n’est connue pour le vérifier.</translation>
    </message>
    <message>
        <source>{name} is provided for everyone who uses this computer.</source>
        <translation>{name} est fourni à tous les utilisateurs de cet ordinateur.</translation>
    </message>
    <message>
        <source>Only an administrator can remove it, by deleting {path}.</source>
        <translation>Seul un administrateur peut le supprimer, en effaçant {path}.</translation>
    </message>
    <message>
        <source>Recordings and dictation need a speech model, and your organization provides none.</source>
        <translation>Les enregistrements et la dictée nécessitent un modèle vocal, et votre organisation n’en fournit aucun.</translation>
    </message>
    <message>
        <source>Ask your IT department for one. A transcript from Teams or Zoom needs no model.</source>
        <translation>Demandez-en un à votre service informatique. Une transcription de Teams ou de Zoom ne nécessite aucun modèle.</translation>
    </message>
    <message>
        <source>These passages bear on the question, the likeliest first:</source>
        <translation>Ces passages se rapportent à la question, les plus probables en premier&#xa0;:</translation>
    </message>
    <message>
        <source>I found no answer to this.</source>
        <translation>Je n’ai pas trouvé de réponse.</translation>
    </message>
    <message>
        <source>Nothing so far.</source>
        <translation>Rien pour l’instant.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} less likely passage(s) are left out.</source>
        <translation>
            <numerusform>{n:,} passage moins probable est omis.</numerusform>
            <numerusform>{n:,} passages moins probables sont omis.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model read all {words:,} words.</source>
        <translation>Le modèle a lu la totalité des {words:,} mots.</translation>
    </message>
    <message>
        <source>a link or a cross-reference came back changed</source>
        <translation>un lien ou un renvoi a été modifié</translation>
    </message>
    <message>
        <source>the model did not finish it</source>
        <translation>le modèle ne l’a pas terminé</translation>
    </message>
    <message>
        <source>it came back empty</source>
        <translation>le résultat était vide</translation>
    </message>
    <message>
        <source>the model left a part of it out</source>
        <translation>le modèle en a omis une partie</translation>
    </message>
    <message>
        <source>a number came back changed or missing</source>
        <translation>un nombre a été modifié ou omis</translation>
    </message>
    <message>
        <source>it came back far too short</source>
        <translation>le résultat était bien trop court</translation>
    </message>
    <message>
        <source>it came back no shorter</source>
        <translation>le résultat n’était pas plus court</translation>
    </message>
    <message>
        <source>it came back far too long</source>
        <translation>le résultat était bien trop long</translation>
    </message>
    <message>
        <source>the model talked about it instead</source>
        <translation>le modèle l’a commenté au lieu de le traiter</translation>
    </message>
    <message>
        <source>it came back in English</source>
        <translation>le résultat était en anglais</translation>
    </message>
    <message>
        <source>it came back untranslated</source>
        <translation>le résultat n’était pas traduit</translation>
    </message>
    <message>
        <source>The model has too little room for this job.</source>
        <translation>Le modèle n’a pas assez de place pour cette tâche.</translation>
    </message>
    <message>
        <source>Choose a larger context, or allow longer replies.</source>
        <translation>Choisissez un contexte plus grand ou autorisez des réponses plus longues.</translation>
    </message>
    <message>
        <source>To keep a file&apos;s layout, do one file at a time.</source>
        <translation>Pour conserver la mise en page, traitez un fichier à la fois.</translation>
    </message>
    <message>
        <source>To keep the layout, save the file again in Office and add it anew.</source>
        <translation>Pour conserver la mise en page, réenregistrez le fichier dans Office et ajoutez-le de nouveau.</translation>
    </message>
    <message>
        <source>To keep the layout, add the file as .docx, .pptx or .xlsx.</source>
        <translation>Pour conserver la mise en page, ajoutez le fichier au format .docx, .pptx ou .xlsx.</translation>
    </message>
    <message>
        <source>This can be saved only as text. {advice}</source>
        <translation>Ce résultat ne peut être enregistré que sous forme de texte. {advice}</translation>
    </message>
    <message>
        <source>In the saved file, check which of these words are bold or linked.</source>
        <translation>Dans le fichier enregistré, vérifiez lesquels de ces mots sont en gras ou portent un lien.</translation>
    </message>
    <message>
        <source>This was made from the original file. To go on from the last result, save that and add it.</source>
        <translation>Ce résultat provient du fichier d’origine. Pour repartir du dernier résultat, enregistrez-le et ajoutez-le.</translation>
    </message>
    <message>
        <source>proofread</source>
        <translation>corrigé</translation>
    </message>
    <message>
        <source>shortened</source>
        <translation>raccourci</translation>
    </message>
    <message>
        <source>formal</source>
        <translation>formel</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>simplifié</translation>
    </message>
    <message>
        <source>rewritten</source>
        <translation>réécrit</translation>
    </message>
    <message>
        <source>Kept as it was: {fault}.</source>
        <translation>Laissé tel quel&#xa0;: {fault}.</translation>
    </message>
    <message>
        <source>Partly kept as it was: {fault}.</source>
        <translation>Laissé en partie tel quel&#xa0;: {fault}.</translation>
    </message>
    <message>
        <source>Not in the dictionary, and left as typed: {words}</source>
        <translation>Mots absents du dictionnaire, laissés tels quels&#xa0;: {words}</translation>
    </message>
    <message>
        <source>Left as they are in the file: {parts}.</source>
        <translation>Éléments laissés tels quels dans le fichier&#xa0;: {parts}.</translation>
    </message>
    <message>
        <source>The model can add or drop a detail. Compare this with your own text.</source>
        <translation>Le modèle peut ajouter ou omettre un détail. Comparez ceci avec votre texte.</translation>
    </message>
    <message>
        <source>A model&apos;s translation can change the meaning and still read well. Have it read by someone who knows {language}.</source>
        <translation>La traduction d’un modèle peut changer le sens tout en se lisant bien. Faites-la relire par une personne qui connaît la langue ({language}).</translation>
    </message>
    <message>
        <source>The text is ready.</source>
        <translation>Le texte est prêt.</translation>
    </message>
    <message>
        <source>{what}, unfinished</source>
        <translation>{what}, inachevé</translation>
    </message>
    <message>
        <source>Unfinished. The rest of the text is missing.</source>
        <translation>Inachevé. La suite du texte manque.</translation>
    </message>
    <message>
        <source>Term and renewal</source>
        <translation>Durée et renouvellement</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Conditions financières</translation>
    </message>
    <message>
        <source>Duties</source>
        <translation>Obligations</translation>
    </message>
    <message>
        <source>How to end it</source>
        <translation>Résiliation</translation>
    </message>
    <message>
        <source>Liability</source>
        <translation>Responsabilité</translation>
    </message>
    <message>
        <source>Dates for the diary</source>
        <translation>Dates à retenir</translation>
    </message>
    <message>
        <source>“{title}” is between {parties}.</source>
        <translation>«&#xa0;{title}&#xa0;» est conclu entre {parties}.</translation>
    </message>
    <message>
        <source>This is a contract between {parties}.</source>
        <translation>Il s’agit d’un contrat entre {parties}.</translation>
    </message>
    <message>
        <source>{date}: the last day of the first term (worked out).</source>
        <translation>{date}&#xa0;: dernier jour de la période initiale (date calculée).</translation>
    </message>
    <message>
        <source>Before {date}: give notice, if it is not to renew (worked out).</source>
        <translation>Avant le {date}&#xa0;: donner un préavis pour éviter le renouvellement (date calculée).</translation>
    </message>
    <message>
        <source>others</source>
        <translation>d’autres</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} et {last}</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more, which a longer summary lists.</source>
        <translation>
            <numerusform>{n:,} de plus, à voir dans un résumé plus long.</numerusform>
            <numerusform>{n:,} de plus, à voir dans un résumé plus long.</numerusform>
        </translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Décisions</translation>
    </message>
    <message>
        <source>Turned down or put off</source>
        <translation>Rejeté ou reporté</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Next meeting</source>
        <translation>Prochaine réunion</translation>
    </message>
    <message>
        <source>Those who spoke were {people}.</source>
        <translation>Ont pris la parole&#xa0;: {people}.</translation>
    </message>
    <message>
        <source>Changed: {later} Before that: {first}</source>
        <translation>Modifié&#xa0;: {later} Auparavant&#xa0;: {first}</translation>
    </message>
    <message>
        <source>Nearest to “{focus}”</source>
        <translation>Au plus près de «&#xa0;{focus}&#xa0;»</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Constats</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>Recommandations</translation>
    </message>
    <message>
        <source>Time allowed, and dates</source>
        <translation>Délais et dates</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Interdictions</translation>
    </message>
    <message>
        <source>Duties and rights</source>
        <translation>Droits et obligations</translation>
    </message>
    <message>
        <source>“{title}”, from {author}.</source>
        <translation>«&#xa0;{title}&#xa0;», par {author}.</translation>
    </message>
    <message>
        <source>Where it stands now</source>
        <translation>Situation actuelle</translation>
    </message>
    <message>
        <source>Who is to do what</source>
        <translation>Qui doit faire quoi</translation>
    </message>
    <message>
        <source>From earlier messages</source>
        <translation>Dans les messages précédents</translation>
    </message>
    <message>
        <source>Changed since, wholly or in part</source>
        <translation>Modifié depuis, en tout ou en partie</translation>
    </message>
    <message>
        <source>A mail thread between {people}</source>
        <translation>Un échange d’e-mails entre {people}</translation>
    </message>
    <message>
        <source>A mail from {sender} to {people}</source>
        <translation>Un e-mail de {sender} à {people}</translation>
    </message>
    <message>
        <source>A mail from {sender}</source>
        <translation>Un e-mail de {sender}</translation>
    </message>
    <message>
        <source>{mail}, about “{subject}”</source>
        <translation>{mail}, au sujet de «&#xa0;{subject}&#xa0;»</translation>
    </message>
    <message>
        <source>The latest message is from {sender}.</source>
        <translation>Le dernier message est de {sender}.</translation>
    </message>
    <message>
        <source>The reader</source>
        <translation>Le destinataire</translation>
    </message>
    <message>
        <source>The sender</source>
        <translation>L’expéditeur</translation>
    </message>
    <message>
        <source>{owner}, from an earlier message</source>
        <translation>{owner}, d’après un message précédent</translation>
    </message>
    <message>
        <source>Decisions and actions are found by their wording, so some may be missing.</source>
        <translation>Les décisions et les actions sont repérées à leur formulation&#xa0;; il peut donc en manquer.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Le tableau</translation>
    </message>
    <message>
        <source>Not described here, though you can ask about them: {names}.</source>
        <translation>Tableaux non décrits ici, mais que vous pouvez interroger&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Other tables</source>
        <translation>Autres tableaux</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} row(s), with the columns {names}.</source>
        <translation>
            <numerusform>{n:,} ligne, avec les colonnes {names}.</numerusform>
            <numerusform>{n:,} lignes, avec les colonnes {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{column} runs from {first} to {last}.</source>
        <translation>{column} s’étend entre {first} et {last}.</translation>
    </message>
    <message>
        <source>The table’s unit: {unit}.</source>
        <translation>Unité du tableau&#xa0;: {unit}.</translation>
    </message>
    <message>
        <source>{column} comes to {total} in all.</source>
        <translation>{column} s’élève à {total} au total.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> et </translation>
    </message>
    <message numerus="yes">
        <source>That is without {n:,} row(s) with no figure there.</source>
        <translation>
            <numerusform>Cela exclut {n:,} ligne sans chiffre dans cette colonne.</numerusform>
            <numerusform>Cela exclut {n:,} lignes sans chiffre dans cette colonne.</numerusform>
        </translation>
    </message>
    <message>
        <source>rows</source>
        <translation>nombre de lignes</translation>
    </message>
    <message numerus="yes">
        <source>{column} has {n:,} value(s). The largest by {by}: {groups}.</source>
        <translation>
            <numerusform>{column} compte {n:,} valeur. La principale, par {by}&#xa0;: {groups}.</numerusform>
            <numerusform>{column} compte {n:,} valeurs. Les principales, par {by}&#xa0;: {groups}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model&apos;s context is too small for a summary.</source>
        <translation>Le contexte du modèle est trop petit pour un résumé.</translation>
    </message>
    <message>
        <source>(Unchecked: a figure or name in this was not found in the document.)</source>
        <translation>(Non vérifié&#xa0;: un chiffre ou un nom cité ici n’a pas été trouvé dans le document.)</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vue d’ensemble</translation>
    </message>
    <message>
        <source>Key passages, picked without the model</source>
        <translation>Passages clés, choisis sans le modèle</translation>
    </message>
    <message>
        <source>Key facts, in the document’s own words</source>
        <translation>Faits clés, dans les termes du document</translation>
    </message>
    <message>
        <source>From start to end</source>
        <translation>Du début à la fin</translation>
    </message>
    <message>
        <source>Other key facts</source>
        <translation>Autres faits clés</translation>
    </message>
    <message>
        <source>Also, in the model’s words</source>
        <translation>En complément, dans les termes du modèle</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s), {words:,} words in all.</source>
        <translation>
            <numerusform>{n:,} fichier, {words:,} mots au total.</numerusform>
            <numerusform>{n:,} fichiers, {words:,} mots au total.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model has not begun to read.</source>
        <translation>Le modèle n’a pas commencé à lire.</translation>
    </message>
    <message>
        <source>Computed from every row, without the model.</source>
        <translation>Calculé à partir de toutes les lignes, sans le modèle.</translation>
    </message>
    <message>
        <source>The model read all {words:,} words outside the spreadsheets, whose every row was counted.</source>
        <translation>Le modèle a lu la totalité des {words:,} mots hors feuilles de calcul&#xa0;; dans celles-ci, chaque ligne a été comptée.</translation>
    </message>
    <message>
        <source>So far the model read {percent}% of the text ({read:,} of {words:,} words).</source>
        <translation>Jusqu’ici, le modèle a lu {percent}&#xa0;% du texte ({read:,} mots sur {words:,}).</translation>
    </message>
    <message>
        <source>The model could read none of it in {duration}.</source>
        <translation>Le modèle n’a rien pu en lire en {duration}.</translation>
    </message>
    <message>
        <source>To fit {duration}, the model read {percent}% of the text ({read:,} of {words:,} words), in passages from all along it.</source>
        <translation>Pour tenir en {duration}, le modèle a lu {percent}&#xa0;% du texte ({read:,} mots sur {words:,}), par passages répartis du début à la fin.</translation>
    </message>
    <message>
        <source>Summarizing</source>
        <translation>Résumé en cours</translation>
    </message>
    <message>
        <source>The summary will take {time_left}</source>
        <translation>Le résumé prendra {time_left}</translation>
    </message>
    <message>
        <source>The full summary will take {time_left}</source>
        <translation>Le résumé complet prendra {time_left}</translation>
    </message>
    <message>
        <source>All read. Writing the overview, {time_left} left</source>
        <translation>Tout est lu. Rédaction de la vue d’ensemble, encore {time_left}</translation>
    </message>
    <message>
        <source>Read {percent}% of the text, {time_left} left</source>
        <translation>{percent}&#xa0;% du texte lu, encore {time_left}</translation>
    </message>
    <message>
        <source>The summary is ready.</source>
        <translation>Le résumé est prêt.</translation>
    </message>
    <message>
        <source>Choose “I have one minute” while it runs, so that it reads only key passages.</source>
        <translation>Choisissez «&#xa0;J’ai une minute&#xa0;» pendant le résumé, pour que seuls les passages clés soient lus.</translation>
    </message>
    <message>
        <source>Summary of {title}</source>
        <translation>Résumé de {title}</translation>
    </message>
    <message>
        <source>Another table in the file could answer this too.</source>
        <translation>Un autre tableau du fichier pourrait aussi répondre à cette question.</translation>
    </message>
    <message>
        <source>Not read in this file: {places}.</source>
        <translation>Non lu dans ce fichier&#xa0;: {places}.</translation>
    </message>
    <message>
        <source>From {table}.</source>
        <translation>D’après {table}.</translation>
    </message>
    <message>
        <source>Which column do you mean?</source>
        <translation>De quelle colonne parlez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Which row do you mean?</source>
        <translation>De quelle ligne parlez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Which column should the rows be grouped by?</source>
        <translation>Selon quelle colonne faut-il regrouper les lignes&#xa0;?</translation>
    </message>
    <message>
        <source>More than one table could answer this. Which do you mean?</source>
        <translation>Plusieurs tableaux pourraient répondre à cette question. Duquel parlez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>I cannot compute that: the table has no column of figures.</source>
        <translation>Je ne peux pas faire ce calcul&#xa0;: le tableau n’a aucune colonne de chiffres.</translation>
    </message>
    <message>
        <source>I cannot tell which two figures to compare. Name both, as the table does.</source>
        <translation>Je ne sais pas quels sont les deux chiffres à comparer. Nommez-les tous les deux, comme dans le tableau.</translation>
    </message>
    <message>
        <source>I cannot compute that in one step. Ask for one comparison at a time.</source>
        <translation>Je ne peux pas faire ce calcul en une seule étape. Demandez une comparaison à la fois.</translation>
    </message>
    <message>
        <source>The last question had no answer to build on. Ask the whole of this one.</source>
        <translation>La question précédente n’a pas eu de réponse sur laquelle s’appuyer. Posez celle-ci en entier.</translation>
    </message>
    <message>
        <source>Do you mean one of these?</source>
        <translation>S’agit-il de l’un de ces éléments&#xa0;?</translation>
    </message>
    <message>
        <source>Choose “Save as…” under a table, or “Show the rows” under an answer, to save it for Excel.</source>
        <translation>Choisissez «&#xa0;Enregistrer sous…&#xa0;» sous un tableau, ou «&#xa0;Afficher les lignes&#xa0;» sous une réponse, pour l’enregistrer au format Excel.</translation>
    </message>
    <message>
        <source>Rows that are partly paid were counted in full.</source>
        <translation>Les lignes partiellement payées ont été comptées en totalité.</translation>
    </message>
    <message>
        <source>“Worst” was taken to mean lowest. If more is worse, ask for the highest.</source>
        <translation>«&#xa0;Worst&#xa0;» (pire) a été compris comme la valeur la plus basse. Si le pire est la plus élevée, demandez «&#xa0;highest&#xa0;».</translation>
    </message>
    <message>
        <source>No row matches.</source>
        <translation>Aucune ligne ne correspond.</translation>
    </message>
    <message>
        <source>That cannot be computed, since it would divide by zero.</source>
        <translation>Ce calcul est impossible, car il faudrait diviser par zéro.</translation>
    </message>
    <message>
        <source>These amounts are in different currencies. Ask about one of them.</source>
        <translation>Ces montants sont dans des devises différentes. Posez la question pour une seule d’entre elles.</translation>
    </message>
    <message>
        <source>I cannot compute that: nothing in the table matches “{words}”.</source>
        <translation>Je ne peux pas faire ce calcul&#xa0;: rien dans le tableau ne correspond à «&#xa0;{words}&#xa0;».</translation>
    </message>
    <message>
        <source>No row is called “{words}”. Do you mean one of these?</source>
        <translation>Aucune ligne ne s’appelle «&#xa0;{words}&#xa0;». S’agit-il de l’une de celles-ci&#xa0;?</translation>
    </message>
    <message>
        <source>No column is called “{words}”.</source>
        <translation>Aucune colonne ne s’appelle «&#xa0;{words}&#xa0;».</translation>
    </message>
    <message>
        <source>Its columns are {names}.</source>
        <translation>Ses colonnes sont {names}.</translation>
    </message>
    <message>
        <source>I cannot compute that, because of “{word}”. I can look up, count, add up, average, rank and compare.</source>
        <translation>Je ne peux pas faire ce calcul, à cause de «&#xa0;{word}&#xa0;». Je peux rechercher, compter, additionner, faire une moyenne, classer et comparer.</translation>
    </message>
    <message>
        <source>I cannot tell what “{word}” applies to. I can leave out rows by a value, or find empty cells, but not find what the table has no row for.</source>
        <translation>Je ne sais pas à quoi s’applique «&#xa0;{word}&#xa0;». Je peux exclure des lignes selon une valeur ou trouver les cellules vides, mais pas trouver ce qui n’a pas de ligne dans le tableau.</translation>
    </message>
    <message>
        <source>Answer without “{words}”</source>
        <translation>Répondre sans «&#xa0;{words}&#xa0;»</translation>
    </message>
    <message>
        <source>Nothing in the table matches “{words}”, so that played no part.</source>
        <translation>Rien dans le tableau ne correspond à «&#xa0;{words}&#xa0;»&#xa0;; il n’en a donc pas été tenu compte.</translation>
    </message>
    <message>
        <source>“{words}” was taken to mean “{name}”.</source>
        <translation>«&#xa0;{words}&#xa0;» a été compris comme «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Other rows fit the question as well as “{label}” does.</source>
        <translation>D’autres lignes correspondent aussi bien à la question que «&#xa0;{label}&#xa0;».</translation>
    </message>
    <message>
        <source>Total of {section}</source>
        <translation>Total de {section}</translation>
    </message>
    <message>
        <source>up to {day}</source>
        <translation>au plus tard le {day}</translation>
    </message>
    <message>
        <source>from {day} on</source>
        <translation>au plus tôt le {day}</translation>
    </message>
    <message>
        <source>in {period}</source>
        <translation>en {period}</translation>
    </message>
    <message>
        <source>from {first} to {last}</source>
        <translation>entre {first} et {last}</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} row(s) with text such as “{text}” in {column} could not be counted there.</source>
        <translation>
            <numerusform>{n:,} ligne contenant du texte tel que «&#xa0;{text}&#xa0;» dans {column} n’a pas pu y être comptée.</numerusform>
            <numerusform>{n:,} lignes contenant du texte tel que «&#xa0;{text}&#xa0;» dans {column} n’ont pas pu y être comptées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dates in {column} are all {period}.</source>
        <translation>Les dates de {column} se situent toutes {period}.</translation>
    </message>
    <message numerus="yes">
        <source>This leaves out {n:,} row(s) with no currency.</source>
        <translation>
            <numerusform>Ce résultat exclut {n:,} ligne sans devise.</numerusform>
            <numerusform>Ce résultat exclut {n:,} lignes sans devise.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table covers more than one year, and all of them were counted.</source>
        <translation>Le tableau couvre plusieurs années, et toutes ont été comptées.</translation>
    </message>
    <message numerus="yes">
        <source>This lacks {n:,} file(s) in which no figure was found.</source>
        <translation>
            <numerusform>Il manque à ce résultat {n:,} fichier où aucun chiffre n’a été trouvé.</numerusform>
            <numerusform>Il manque à ce résultat {n:,} fichiers où aucun chiffre n’a été trouvé.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This rests on {n:,} row(s) with a cell to check. {note}</source>
        <translation>
            <numerusform>Ce résultat repose sur {n:,} ligne ayant une cellule à vérifier. {note}</numerusform>
            <numerusform>Ce résultat repose sur {n:,} lignes ayant une cellule à vérifier. {note}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This leaves out {n:,} cell(s) with no figure.</source>
        <translation>
            <numerusform>Ce résultat exclut {n:,} cellule sans chiffre.</numerusform>
            <numerusform>Ce résultat exclut {n:,} cellules sans chiffre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out as totals: {rows}.</source>
        <translation>Lignes exclues en tant que totaux&#xa0;: {rows}.</translation>
    </message>
    <message>
        <source>The table’s own totals were not counted again.</source>
        <translation>Les totaux figurant dans le tableau n’ont pas été comptés une seconde fois.</translation>
    </message>
    <message>
        <source>The table’s own total of {column} is {stated}, which its rows do not add up to.</source>
        <translation>Le total de {column} indiqué dans le tableau est de {stated}, ce qui ne correspond pas à la somme de ses lignes.</translation>
    </message>
    <message>
        <source>There is no figure for this: {what}.</source>
        <translation>Il n’y a pas de chiffre pour ceci&#xa0;: {what}.</translation>
    </message>
    <message>
        <source>Amounts that the table has as negative were compared by their size.</source>
        <translation>Les montants négatifs dans le tableau ont été comparés en valeur absolue.</translation>
    </message>
    <message>
        <source>{amount} percentage points</source>
        <translation>{amount} points de pourcentage</translation>
    </message>
    <message>
        <source>Up {size}</source>
        <translation>Hausse de {size}</translation>
    </message>
    <message>
        <source>Down {size}</source>
        <translation>Baisse de {size}</translation>
    </message>
    <message>
        <source>No change: {size}</source>
        <translation>Aucune variation&#xa0;: {size}</translation>
    </message>
    <message>
        <source>The change from {first} to {second}.</source>
        <translation>Variation entre {first} et {second}.</translation>
    </message>
    <message>
        <source>A difference of {size}</source>
        <translation>Écart de {size}</translation>
    </message>
    <message>
        <source>{first} is {size} less than {second}.</source>
        <translation>{first} vaut {size} de moins que {second}.</translation>
    </message>
    <message>
        <source>{first} is {size} more than {second}.</source>
        <translation>{first} vaut {size} de plus que {second}.</translation>
    </message>
    <message>
        <source>{first}, divided by {second}.</source>
        <translation>{first}, divisé par {second}.</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Week starting</source>
        <translation>Semaine du</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Quarter</source>
        <translation>Trimestre</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Day of the week</source>
        <translation>Jour de la semaine</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>under</source>
        <translation>en dessous de</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>au plus</translation>
    </message>
    <message>
        <source>over</source>
        <translation>au-dessus de</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>au moins</translation>
    </message>
    <message>
        <source>{figure} by {groups}</source>
        <translation>{figure} par {groups}</translation>
    </message>
    <message>
        <source>{figure} where {conditions}</source>
        <translation>{figure} où {conditions}</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} à {last}</translation>
    </message>
    <message>
        <source>{cells} divided by {other}</source>
        <translation>{cells} divisé par {other}</translation>
    </message>
    <message>
        <source>{cells} less {other}</source>
        <translation>{cells} moins {other}</translation>
    </message>
    <message>
        <source>Sum of {cells}</source>
        <translation>Somme de {cells}</translation>
    </message>
    <message>
        <source>Average of {cells}</source>
        <translation>Moyenne de {cells}</translation>
    </message>
    <message>
        <source>Largest {cells}</source>
        <translation>Maximum de {cells}</translation>
    </message>
    <message>
        <source>Smallest {cells}</source>
        <translation>Minimum de {cells}</translation>
    </message>
    <message>
        <source>Number of different values in {cells}</source>
        <translation>Nombre de valeurs distinctes dans {cells}</translation>
    </message>
    <message>
        <source>Number of rows</source>
        <translation>Nombre de lignes</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>(vide)</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>the label</source>
        <translation>le libellé</translation>
    </message>
    <message>
        <source>{column} is not {value}</source>
        <translation>{column} n’est pas {value}</translation>
    </message>
    <message>
        <source>{column} is {value}</source>
        <translation>{column} est {value}</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more</source>
        <translation>
            <numerusform>{n:,} autre</numerusform>
            <numerusform>{n:,} autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Ensemble</translation>
    </message>
    <message numerus="yes">
        <source>The last {n:,} group(s) are left out of the list.</source>
        <translation>
            <numerusform>Le dernier groupe est omis de la liste.</numerusform>
            <numerusform>Les {n:,} derniers groupes sont omis de la liste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more tie with the last.</source>
        <translation>
            <numerusform>{n:,} autre est à égalité avec le dernier.</numerusform>
            <numerusform>{n:,} autres sont à égalité avec le dernier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Largest first. {method}</source>
        <translation>Du plus grand au plus petit. {method}</translation>
    </message>
    <message>
        <source>Smallest first. {method}</source>
        <translation>Du plus petit au plus grand. {method}</translation>
    </message>
    <message numerus="yes">
        <source>The average of {n:,} sum(s). {method}</source>
        <translation>
            <numerusform>Moyenne de {n:,} somme. {method}</numerusform>
            <numerusform>Moyenne de {n:,} sommes. {method}</numerusform>
        </translation>
    </message>
    <message>
        <source>That cell is empty.</source>
        <translation>Cette cellule est vide.</translation>
    </message>
    <message>
        <source>As the table has it.</source>
        <translation>Tel qu’indiqué dans le tableau.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>The latest row</source>
        <translation>La ligne la plus récente</translation>
    </message>
    <message>
        <source>The earliest row</source>
        <translation>La ligne la plus ancienne</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message numerus="yes">
        <source>The first {n:,} are listed.</source>
        <translation>
            <numerusform>La liste se limite au premier résultat.</numerusform>
            <numerusform>La liste se limite aux {n:,} premiers résultats.</numerusform>
        </translation>
    </message>
    <message>
        <source>No figure</source>
        <translation>Aucun chiffre</translation>
    </message>
    <message numerus="yes">
        <source>{what}: all {n:,} row(s).</source>
        <translation>
            <numerusform>{what}&#xa0;: {n:,} ligne, soit la totalité.</numerusform>
            <numerusform>{what}&#xa0;: la totalité des {n:,} lignes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{what}: {some:,} of {n:,} row(s).</source>
        <translation>
            <numerusform>{what}&#xa0;: {some:,} sur {n:,} ligne.</numerusform>
            <numerusform>{what}&#xa0;: {some:,} sur {n:,} lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table was made before {names} came.</source>
        <translation>Le tableau a été créé avant l’ajout de {names}.</translation>
    </message>
    <message>
        <source>The table has changed since this answer.</source>
        <translation>Le tableau a changé depuis cette réponse.</translation>
    </message>
    <message>
        <source>Ask again.</source>
        <translation>Reposez la question.</translation>
    </message>
    <message>
        <source>the table above</source>
        <translation>le tableau ci-dessus</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more row(s) are in the saved table.</source>
        <translation>
            <numerusform>{n:,} autre ligne figure dans le tableau enregistré.</numerusform>
            <numerusform>{n:,} autres lignes figurent dans le tableau enregistré.</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not write the index of {name}</source>
        <translation>Impossible d’écrire l’index de {name}</translation>
    </message>
    <message>
        <source>Could not remove the index of {name}</source>
        <translation>Impossible de supprimer l’index de {name}</translation>
    </message>
    <message>
        <source>The disk is full, so {name} could not be indexed.</source>
        <translation>Le disque est plein&#xa0;: {name} n’a pas pu être indexé.</translation>
    </message>
    <message>
        <source>The index of {name} cannot be used: {why}.</source>
        <translation>L’index de {name} est inutilisable&#xa0;: {why}.</translation>
    </message>
    <message>
        <source>Check the disk, then try again.</source>
        <translation>Vérifiez le disque, puis réessayez.</translation>
    </message>
    <message>
        <source>The index of {name} was damaged, and is being made again.</source>
        <translation>L’index de {name} était endommagé&#xa0;; il est en cours de reconstruction.</translation>
    </message>
    <message>
        <source>Ask again when the folder has been read.</source>
        <translation>Reposez la question quand le dossier aura été lu.</translation>
    </message>
    <message>
        <source>{path} is not a folder, or is out of reach.</source>
        <translation>{path} n’est pas un dossier, ou est inaccessible.</translation>
    </message>
    <message>
        <source>Choose the folder that holds the files.</source>
        <translation>Choisissez le dossier qui contient les fichiers.</translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation>il ne répond pas</translation>
    </message>
    <message>
        <source>The file has changed since, or its folder is no longer remembered.</source>
        <translation>Le fichier a changé depuis, ou son dossier n’est plus mémorisé.</translation>
    </message>
    <message>
        <source>In {where}</source>
        <translation>Dans {where}</translation>
    </message>
    <message>
        <source>No folder is remembered as “{name}”.</source>
        <translation>Aucun dossier n’est mémorisé sous le nom «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Run “hearthside folders list” to see their names.</source>
        <translation>Exécutez «&#xa0;hearthside folders list&#xa0;» pour voir leurs noms.</translation>
    </message>
    <message numerus="yes">
        <source>A folder&apos;s name has from 1 to {n} characters.</source>
        <translation>
            <numerusform>Le nom d’un dossier compte de 1 à {n} caractère.</numerusform>
            <numerusform>Le nom d’un dossier compte de 1 à {n} caractères.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another folder is remembered as “{name}”.</source>
        <translation>Un autre dossier est mémorisé sous le nom «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Could not remember {name}</source>
        <translation>Impossible de mémoriser {name}</translation>
    </message>
    <message>
        <source>Your organization provides the folder {name}.</source>
        <translation>Le dossier {name} est fourni par votre organisation.</translation>
    </message>
    <message>
        <source>You can switch it off for a chat, or ask your IT department.</source>
        <translation>Vous pouvez le désactiver pour une conversation, ou contacter votre service informatique.</translation>
    </message>
    <message>
        <source>Could not forget {name}</source>
        <translation>Impossible d’oublier {name}</translation>
    </message>
    <message>
        <source>It is only in the cloud, and was not downloaded. Right-click it, and choose to keep it on this device.</source>
        <translation>Il se trouve uniquement dans le cloud et n’a pas été téléchargé. Cliquez dessus avec le bouton droit et choisissez «&#xa0;Toujours conserver sur cet appareil&#xa0;».</translation>
    </message>
    <message>
        <source>Its drive is out of reach, so its files are as they were last read.</source>
        <translation>Son lecteur est inaccessible&#xa0;: ses fichiers sont tels qu’à la dernière lecture.</translation>
    </message>
    <message>
        <source>It is a link to a folder, or a device. Remember what it leads to instead.</source>
        <translation>Il s’agit d’un lien vers un dossier, ou d’un périphérique. Mémorisez plutôt l’élément vers lequel il pointe.</translation>
    </message>
    <message>
        <source>The folder {name} is out of reach: {reason}.</source>
        <translation>Le dossier {name} est inaccessible&#xa0;: {reason}.</translation>
    </message>
    <message>
        <source>Connect to its drive or network. If it has moved, forget it and add it again.</source>
        <translation>Connectez-vous à son lecteur ou à son réseau. S’il a été déplacé, choisissez «&#xa0;Oublier&#xa0;», puis ajoutez-le de nouveau.</translation>
    </message>
    <message>
        <source>it cannot be found</source>
        <translation>il est introuvable</translation>
    </message>
    <message>
        <source>It could not be opened: {reason}.</source>
        <translation>Impossible de l’ouvrir&#xa0;: {reason}.</translation>
    </message>
    <message numerus="yes">
        <source>The folder {name} has over {n:,} files.</source>
        <translation>
            <numerusform>Le dossier {name} contient plus de {n:,} fichier.</numerusform>
            <numerusform>Le dossier {name} contient plus de {n:,} fichiers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remember the folders inside it that you need instead.</source>
        <translation>Mémorisez plutôt les sous-dossiers dont vous avez besoin.</translation>
    </message>
    <message>
        <source>{name} may be about this, but was not read: {why}</source>
        <translation>{name} traite peut-être de ce sujet, mais n’a pas été lu&#xa0;: {why}</translation>
    </message>
    <message>
        <source>another folder is in its place</source>
        <translation>un autre dossier se trouve à sa place</translation>
    </message>
    <message>
        <source>a drive inside it is not connected</source>
        <translation>un lecteur qu’il contient n’est pas connecté</translation>
    </message>
    <message>
        <source>Hearthside failed to index it.</source>
        <translation>Hearthside n’a pas réussi à l’indexer.</translation>
    </message>
    <message>
        <source>Reading file {number:,} of {total:,}</source>
        <translation>Lecture du fichier {number:,} sur {total:,}</translation>
    </message>
    <message>
        <source>Indexing file {number:,} of {total:,} by meaning</source>
        <translation>Indexation par le sens du fichier {number:,} sur {total:,}</translation>
    </message>
    <message>
        <source>{doing}, about {time} left</source>
        <translation>{doing}, encore environ {time}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Paused while the battery is low</source>
        <translation>En pause tant que la batterie est faible</translation>
    </message>
    <message>
        <source>This model counts positions in a way that is not known.</source>
        <translation>Ce modèle compte les positions selon une méthode inconnue.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer is damaged.</source>
        <translation>L’outil de découpage en jetons du modèle est endommagé.</translation>
    </message>
    <message>
        <source>Get its files again.</source>
        <translation>Procurez-vous de nouveau ses fichiers.</translation>
    </message>
    <message>
        <source>This model cuts text into tokens in a way that is not known.</source>
        <translation>Ce modèle découpe le texte en jetons selon une méthode inconnue.</translation>
    </message>
    <message>
        <source>The download of {name} arrived damaged, and was thrown away.</source>
        <translation>Le téléchargement de {name} est arrivé endommagé et a été supprimé.</translation>
    </message>
    <message>
        <source>Try again. If it happens again, ask your IT department whether downloads are altered.</source>
        <translation>Réessayez. Si cela se reproduit, demandez à votre service informatique si les téléchargements sont altérés.</translation>
    </message>
    <message>
        <source>The download from {host} broke off ({cause}).</source>
        <translation>Le téléchargement depuis {host} a été interrompu ({cause}).</translation>
    </message>
    <message>
        <source>Check the connection and try again: it will go on from where it stopped. If it keeps failing, ask your IT department for Hearthside&apos;s offline edition.</source>
        <translation>Vérifiez la connexion et réessayez&#xa0;: il reprendra là où il s’est arrêté. Si l’échec persiste, demandez l’édition hors connexion de Hearthside à votre service informatique.</translation>
    </message>
    <message>
        <source>This model is in {count} parts, and {name} is missing.</source>
        <translation>Ce modèle est en {count} parties, et il manque {name}.</translation>
    </message>
    <message>
        <source>Put all of its parts in one folder.</source>
        <translation>Placez toutes ses parties dans un même dossier.</translation>
    </message>
    <message>
        <source>{name} is not named as the part of a split model that it is.</source>
        <translation>{name} est une partie d’un modèle fractionné, mais n’en porte pas le nom.</translation>
    </message>
    <message>
        <source>Give the parts their own names back, which end like “-00001-of-00003.gguf”.</source>
        <translation>Redonnez aux parties leur nom d’origine, qui se termine par exemple par «&#xa0;-00001-of-00003.gguf&#xa0;».</translation>
    </message>
    <message>
        <source>{name} holds no model weights.</source>
        <translation>{name} ne contient pas de poids de modèle.</translation>
    </message>
    <message>
        <source>The model file {path} is missing.</source>
        <translation>Le fichier de modèle {path} est introuvable.</translation>
    </message>
    <message>
        <source>Put it back, get the model again, or choose another model.</source>
        <translation>Remettez-le en place, retéléchargez le modèle ou choisissez-en un autre.</translation>
    </message>
    <message>
        <source>The model file {path} cannot be read ({reason}).</source>
        <translation>Impossible de lire le fichier de modèle {path} ({reason}).</translation>
    </message>
    <message>
        <source>Choose a file that ends in .gguf and that you may open.</source>
        <translation>Choisissez un fichier se terminant par .gguf et que vous avez le droit d’ouvrir.</translation>
    </message>
    <message>
        <source>{name} is a web page, not a GGUF model: the download was probably blocked.</source>
        <translation>{name} est une page web, et non un modèle GGUF&#xa0;: le téléchargement a probablement été bloqué.</translation>
    </message>
    <message>
        <source>{name} is not a GGUF model.</source>
        <translation>{name} n’est pas un modèle GGUF.</translation>
    </message>
    <message>
        <source>{name} is empty, not a GGUF model.</source>
        <translation>{name} est vide&#xa0;; ce n’est pas un modèle GGUF.</translation>
    </message>
    <message>
        <source>Choose a model file in the GGUF format.</source>
        <translation>Choisissez un fichier de modèle au format GGUF.</translation>
    </message>
    <message>
        <source>{name} is in a version of GGUF that Hearthside cannot read.</source>
        <translation>{name} utilise une version de GGUF que Hearthside ne peut pas lire.</translation>
    </message>
    <message>
        <source>Get a current copy of the model, or choose another model.</source>
        <translation>Procurez-vous une copie récente du modèle ou choisissez-en un autre.</translation>
    </message>
    <message>
        <source>{name} is cut short: it has {count:,} of {needed:,} bytes.</source>
        <translation>{name} est tronqué&#xa0;: il contient {count:,} octets sur {needed:,}.</translation>
    </message>
    <message>
        <source>That repository has too many files to list.</source>
        <translation>Ce dépôt contient trop de fichiers pour en afficher la liste.</translation>
    </message>
    <message>
        <source>Download the model in your browser, then add the file from a disk.</source>
        <translation>Téléchargez le modèle dans votre navigateur, puis ajoutez le fichier depuis un disque.</translation>
    </message>
    <message>
        <source>{repository} is given only to people who have signed in.</source>
        <translation>{repository} est réservé aux personnes connectées à leur compte.</translation>
    </message>
    <message>
        <source>Download it in your browser, then add the file from a disk.</source>
        <translation>Téléchargez-le dans votre navigateur, puis ajoutez le fichier depuis un disque.</translation>
    </message>
    <message>
        <source>The hub has no public model called {repository}, or refused to show it ({cause}).</source>
        <translation>La plateforme n’a aucun modèle public nommé {repository}, ou a refusé de l’afficher ({cause}).</translation>
    </message>
    <message>
        <source>Check the name, or paste the address of the model&apos;s page. If it is right, ask your IT department whether the hub is blocked.</source>
        <translation>Vérifiez le nom ou collez l’adresse de la page du modèle. S’il est correct, demandez à votre service informatique si la plateforme est bloquée.</translation>
    </message>
    <message>
        <source>The hub&apos;s answer is not a list of files.</source>
        <translation>La réponse de la plateforme n’est pas une liste de fichiers.</translation>
    </message>
    <message>
        <source>{repository} has no file that Hearthside can run.</source>
        <translation>{repository} ne contient aucun fichier que Hearthside puisse exécuter.</translation>
    </message>
    <message>
        <source>Look for a copy of the model with “GGUF” in its name.</source>
        <translation>Cherchez une copie du modèle dont le nom contient «&#xa0;GGUF&#xa0;».</translation>
    </message>
    <message>
        <source>{repository} has no {wanted}.</source>
        <translation>{repository} ne contient pas {wanted}.</translation>
    </message>
    <message>
        <source>Choose from: {names}.</source>
        <translation>Choisissez parmi&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>The maker&apos;s own files, which Hearthside makes smaller on this computer.</source>
        <translation>Les fichiers d’origine du créateur, que Hearthside réduit sur cet ordinateur.</translation>
    </message>
    <message>
        <source>{host} refused to send this model ({cause}).</source>
        <translation>{host} a refusé d’envoyer ce modèle ({cause}).</translation>
    </message>
    <message>
        <source>{host} refused the request ({cause}).</source>
        <translation>{host} a refusé la requête ({cause}).</translation>
    </message>
    <message>
        <source>Choose another model, or add a file from a disk.</source>
        <translation>Choisissez un autre modèle ou ajoutez un fichier depuis un disque.</translation>
    </message>
    <message>
        <source>{host} is busy, and asks Hearthside to wait for {time}.</source>
        <translation>{host} est occupé et demande à Hearthside de patienter {time}.</translation>
    </message>
    <message>
        <source>Try again later. If it goes on, ask your IT department for the offline edition.</source>
        <translation>Réessayez plus tard. Si le problème persiste, demandez l’édition hors connexion à votre service informatique.</translation>
    </message>
    <message>
        <source>{host} could not be reached ({cause}).</source>
        <translation>Impossible de joindre {host} ({cause}).</translation>
    </message>
    <message>
        <source>Check the connection and try again.</source>
        <translation>Vérifiez la connexion et réessayez.</translation>
    </message>
    <message>
        <source>{host} answered with a web page in place of the model, probably your network&apos;s sign-in page or filter.</source>
        <translation>{host} a renvoyé une page web au lieu du modèle, probablement la page d’identification ou le filtre de votre réseau.</translation>
    </message>
    <message>
        <source>Sign in to the network and try again.</source>
        <translation>Identifiez-vous sur le réseau et réessayez.</translation>
    </message>
    <message>
        <source>You can ask your IT department to allow {host}, or for Hearthside&apos;s offline edition, which comes with a model.</source>
        <translation>Vous pouvez demander à votre service informatique d’autoriser {host}, ou de vous fournir l’édition hors connexion de Hearthside, livrée avec un modèle.</translation>
    </message>
    <message>
        <source>{asked} sent the request on to {host}.</source>
        <translation>{asked} a redirigé la requête vers {host}.</translation>
    </message>
    <message>
        <source>Could not save {name}</source>
        <translation>Impossible d’enregistrer {name}</translation>
    </message>
    <message>
        <source>it has not answered yet</source>
        <translation>il n’a pas encore répondu</translation>
    </message>
    <message>
        <source>Could not copy {name}</source>
        <translation>Impossible de copier {name}</translation>
    </message>
    <message>
        <source>Could not add {name}</source>
        <translation>Impossible d’ajouter {name}</translation>
    </message>
    <message>
        <source>The folder {name} holds several models.</source>
        <translation>Le dossier {name} contient plusieurs modèles.</translation>
    </message>
    <message>
        <source>The folder {name} holds no model.</source>
        <translation>Le dossier {name} ne contient aucun modèle.</translation>
    </message>
    <message>
        <source>Choose a .gguf file, or a folder with .safetensors files in it.</source>
        <translation>Choisissez un fichier .gguf ou un dossier contenant des fichiers .safetensors.</translation>
    </message>
    <message>
        <source>{name} is damaged.</source>
        <translation>{name} est endommagé.</translation>
    </message>
    <message>
        <source>Get another copy of it.</source>
        <translation>Procurez-vous une autre copie.</translation>
    </message>
    <message>
        <source>{name} changed while it was being read, or went out of reach.</source>
        <translation>{name} a changé pendant sa lecture, ou est devenu inaccessible.</translation>
    </message>
    <message>
        <source>Wait until it has been saved or downloaded in full, then add it again.</source>
        <translation>Attendez qu’il soit entièrement enregistré ou téléchargé, puis ajoutez-le de nouveau.</translation>
    </message>
    <message>
        <source>{name} is damaged: its file has changed since it was installed.</source>
        <translation>{name} est endommagé&#xa0;: son fichier a changé depuis son installation.</translation>
    </message>
    <message>
        <source>Get the model again, or add its file again.</source>
        <translation>Retéléchargez le modèle ou ajoutez de nouveau son fichier.</translation>
    </message>
    <message>
        <source>{model_id} is still being changed or moved.</source>
        <translation>{model_id} est encore en cours de modification ou de déplacement.</translation>
    </message>
    <message>
        <source>Wait for that to end, or stop it, then remove the model.</source>
        <translation>Attendez la fin de l’opération ou arrêtez-la, puis supprimez le modèle.</translation>
    </message>
    <message>
        <source>Could not remove {model_id}</source>
        <translation>Impossible de supprimer {model_id}</translation>
    </message>
    <message>
        <source>This model needs {size} of disk space, and {size_2} is free.</source>
        <translation>Ce modèle nécessite {size} d’espace disque, et il reste {size_2}.</translation>
    </message>
    <message>
        <source>Free some space, move the models to another disk, or choose a smaller model.</source>
        <translation>Libérez de l’espace, déplacez les modèles vers un autre disque ou choisissez un modèle plus petit.</translation>
    </message>
    <message>
        <source>Could not move the models to {chosen}</source>
        <translation>Impossible de déplacer les modèles vers {chosen}</translation>
    </message>
    <message>
        <source>That folder is inside the models&apos; own.</source>
        <translation>Ce dossier se trouve à l’intérieur de celui des modèles.</translation>
    </message>
    <message>
        <source>Choose one elsewhere.</source>
        <translation>Choisissez-en un ailleurs.</translation>
    </message>
    <message>
        <source>Could not remove the old copies in {old}</source>
        <translation>Impossible de supprimer les anciennes copies dans {old}</translation>
    </message>
    <message>
        <source>The models need {size}, and that disk has {size_2} free.</source>
        <translation>Les modèles nécessitent {size}, et il reste {size_2} sur ce disque.</translation>
    </message>
    <message>
        <source>Choose another disk, or remove a model first. Nothing has been moved.</source>
        <translation>Choisissez un autre disque ou supprimez d’abord un modèle. Rien n’a été déplacé.</translation>
    </message>
    <message>
        <source>The copy of {name} came out damaged.</source>
        <translation>La copie de {name} est endommagée.</translation>
    </message>
    <message>
        <source>Choose another disk. Nothing has been moved.</source>
        <translation>Choisissez un autre disque. Rien n’a été déplacé.</translation>
    </message>
    <message>
        <source>This model&apos;s file is in Ollama&apos;s own format, which only Ollama can run.</source>
        <translation>Le fichier de ce modèle est au format propre à Ollama, que seul Ollama peut exécuter.</translation>
    </message>
    <message>
        <source>Choose another model. Or start Ollama, and add {address} as an office server.</source>
        <translation>Choisissez un autre modèle, ou démarrez Ollama et ajoutez {address} comme serveur d’entreprise.</translation>
    </message>
    <message>
        <source>Waiting for another change to the models to end</source>
        <translation>En attente de la fin d’une autre modification des modèles</translation>
    </message>
    <message>
        <source>Preparing the model for this computer</source>
        <translation>Préparation du modèle pour cet ordinateur</translation>
    </message>
    <message>
        <source>The server is busy. Trying again in {time}</source>
        <translation>Le serveur est occupé. Nouvel essai dans {time}</translation>
    </message>
    <message>
        <source>Waiting for the connection. Trying again in {time}</source>
        <translation>En attente de connexion. Nouvel essai dans {time}</translation>
    </message>
    <message>
        <source>Downloading {done} of {total}</source>
        <translation>Téléchargement&#xa0;: {done} sur {total}</translation>
    </message>
    <message>
        <source>Checking {done} of {total}</source>
        <translation>Vérification&#xa0;: {done} sur {total}</translation>
    </message>
    <message>
        <source>Copying {done} of {total}</source>
        <translation>Copie&#xa0;: {done} sur {total}</translation>
    </message>
    <message>
        <source>Downloading {done} of {total}, about {time} left</source>
        <translation>Téléchargement&#xa0;: {done} sur {total}, encore environ {time}</translation>
    </message>
    <message>
        <source>Checking {done} of {total}, about {time} left</source>
        <translation>Vérification&#xa0;: {done} sur {total}, encore environ {time}</translation>
    </message>
    <message>
        <source>Copying {done} of {total}, about {time} left</source>
        <translation>Copie&#xa0;: {done} sur {total}, encore environ {time}</translation>
    </message>
    <message>
        <source>The smallest, and badly damaged by it.</source>
        <translation>Le plus petit, au prix d’une forte dégradation.</translation>
    </message>
    <message>
        <source>Very small, and makes many more mistakes.</source>
        <translation>Très petit, et fait beaucoup plus d’erreurs.</translation>
    </message>
    <message>
        <source>Small, and makes noticeably more mistakes.</source>
        <translation>Petit, et fait sensiblement plus d’erreurs.</translation>
    </message>
    <message>
        <source>The usual balance: nearly as good as the original, at a third of the size.</source>
        <translation>Le compromis habituel&#xa0;: presque aussi bon que l’original, pour un tiers de sa taille.</translation>
    </message>
    <message>
        <source>A little more exact than the usual, and larger and slower.</source>
        <translation>Un peu plus précis que le format habituel, mais plus volumineux et plus lent.</translation>
    </message>
    <message>
        <source>Hard to tell from the original, and slower.</source>
        <translation>Difficile à distinguer de l’original, et plus lent.</translation>
    </message>
    <message>
        <source>As good as the original, at twice the usual size and half the speed.</source>
        <translation>Aussi bon que l’original, mais deux fois plus volumineux et deux fois plus lent que le format habituel.</translation>
    </message>
    <message>
        <source>The original numbers. Far larger and slower, and no better in use.</source>
        <translation>Les valeurs d’origine. Bien plus volumineux et plus lent, sans être meilleur à l’usage.</translation>
    </message>
    <message>
        <source>Nearly as good as the original, and the quickest kind on a processor.</source>
        <translation>Presque aussi bon que l’original, et le plus rapide sur un processeur.</translation>
    </message>
    <message>
        <source>Its name does not say how it was made smaller.</source>
        <translation>Son nom n’indique pas comment il a été réduit.</translation>
    </message>
    <message>
        <source>Get the file again.</source>
        <translation>Procurez-vous de nouveau le fichier.</translation>
    </message>
    <message>
        <source>{name} has been made smaller in a way that Hearthside cannot read.</source>
        <translation>{name} a été réduit selon une méthode que Hearthside ne peut pas lire.</translation>
    </message>
    <message>
        <source>Choose the model&apos;s original files, or a copy with “GGUF” in its name.</source>
        <translation>Choisissez les fichiers d’origine du modèle, ou une copie dont le nom contient «&#xa0;GGUF&#xa0;».</translation>
    </message>
    <message>
        <source>The model&apos;s folder has no {name}.</source>
        <translation>Le dossier du modèle ne contient pas {name}.</translation>
    </message>
    <message>
        <source>Copy all of the model&apos;s files into it.</source>
        <translation>Copiez-y tous les fichiers du modèle.</translation>
    </message>
    <message>
        <source>Hearthside converts only models of the Llama family, and this is {kind}.</source>
        <translation>Hearthside ne convertit que les modèles de la famille Llama, et celui-ci est de type {kind}.</translation>
    </message>
    <message>
        <source>Hearthside converts only models of the Llama family, and this is of another kind.</source>
        <translation>Hearthside ne convertit que les modèles de la famille Llama, et celui-ci est d’un autre type.</translation>
    </message>
    <message>
        <source>A part of the model is missing ({theirs}).</source>
        <translation>Il manque une partie du modèle ({theirs}).</translation>
    </message>
    <message>
        <source>Copy all of the model&apos;s .safetensors files into its folder.</source>
        <translation>Copiez tous les fichiers .safetensors du modèle dans son dossier.</translation>
    </message>
    <message>
        <source>This model has a part that is not known ({unknown}).</source>
        <translation>Ce modèle comporte une partie inconnue ({unknown}).</translation>
    </message>
    <message>
        <source>The model&apos;s files do not fit together ({part}).</source>
        <translation>Les fichiers du modèle ne concordent pas ({part}).</translation>
    </message>
    <message>
        <source>Get all of the model&apos;s files again.</source>
        <translation>Procurez-vous de nouveau tous les fichiers du modèle.</translation>
    </message>
    <message>
        <source>The most knowledgeable, for a powerful computer.</source>
        <translation>Le plus savant, pour un ordinateur puissant.</translation>
    </message>
    <message>
        <source>For demanding questions, in many languages.</source>
        <translation>Pour les questions exigeantes, dans de nombreuses langues.</translation>
    </message>
    <message>
        <source>For writing and editing, in many languages.</source>
        <translation>Pour rédiger et réviser, dans de nombreuses langues.</translation>
    </message>
    <message>
        <source>An all-rounder for office work, in many languages.</source>
        <translation>Polyvalent pour le travail de bureau, dans de nombreuses langues.</translation>
    </message>
    <message>
        <source>For everyday writing, in many languages.</source>
        <translation>Pour la rédaction courante, dans de nombreuses langues.</translation>
    </message>
    <message>
        <source>Light and quick, for everyday questions in many languages.</source>
        <translation>Léger et rapide, pour les questions courantes dans de nombreuses langues.</translation>
    </message>
    <message>
        <source>For simple questions and drafts, in English.</source>
        <translation>Pour les questions simples et les brouillons, en anglais.</translation>
    </message>
    <message>
        <source>Tiny and very quick, but often wrong. English only.</source>
        <translation>Minuscule et très rapide, mais se trompe souvent. Anglais uniquement.</translation>
    </message>
    <message>
        <source>For testing Hearthside itself.</source>
        <translation>Pour tester Hearthside lui-même.</translation>
    </message>
    <message>
        <source>Finds passages by their meaning, in many languages.</source>
        <translation>Trouve les passages par leur sens, dans de nombreuses langues.</translation>
    </message>
    <message>
        <source>Checks statements against the passages that they cite, in English.</source>
        <translation>Vérifie les affirmations à partir des passages qu’elles citent, en anglais.</translation>
    </message>
    <message>
        <source>Transcribes recordings with fewer mistakes, above all in languages other than English.</source>
        <translation>Transcrit les enregistrements avec moins d’erreurs, surtout dans les langues autres que l’anglais.</translation>
    </message>
    <message>
        <source>Transcribes recordings quickly. It is best at clear English.</source>
        <translation>Transcrit rapidement les enregistrements. Il est meilleur avec un anglais clair.</translation>
    </message>
    <message>
        <source>{name} has failed on this GPU before.</source>
        <translation>{name} a déjà échoué sur ce GPU.</translation>
    </message>
    <message>
        <source>{name} crashed when it was tried, so it was not loaded.</source>
        <translation>{name} s’est arrêté brutalement lors de l’essai&#xa0;; il n’a donc pas été chargé.</translation>
    </message>
    <message>
        <source>{name} wrote nonsense when it was tried: it may be damaged.</source>
        <translation>{name} a produit un texte incohérent lors de l’essai&#xa0;: il est peut-être endommagé.</translation>
    </message>
    <message>
        <source>The GPU would not take {name}.</source>
        <translation>Le GPU n’a pas accepté {name}.</translation>
    </message>
    <message>
        <source>{name} failed when it was tried: it may be damaged.</source>
        <translation>{name} a échoué lors de l’essai&#xa0;: il est peut-être endommagé.</translation>
    </message>
    <message>
        <source>The GPU failed to run this model, so it runs on the processor. To try again, choose the GPU in the settings.</source>
        <translation>Le GPU n’a pas pu exécuter ce modèle, qui s’exécute donc sur le processeur. Pour réessayer, choisissez le GPU dans Paramètres.</translation>
    </message>
    <message>
        <source>The context is {context:,} tokens, so that the model fits on the GPU.</source>
        <translation>Le contexte est de {context:,} jetons, pour que le modèle tienne sur le GPU.</translation>
    </message>
    <message>
        <source>No usable GPU was found, so the model runs on the processor.</source>
        <translation>Aucun GPU utilisable n’a été trouvé&#xa0;; le modèle s’exécute donc sur le processeur.</translation>
    </message>
    <message>
        <source>The GPU has too little free memory for this model, so it runs on the processor.</source>
        <translation>Le GPU n’a pas assez de mémoire disponible pour ce modèle, qui s’exécute donc sur le processeur.</translation>
    </message>
    <message>
        <source>{name} can hold {trained:,} tokens at most, so that is used.</source>
        <translation>{name} accepte {trained:,} jetons au maximum&#xa0;; cette valeur est donc utilisée.</translation>
    </message>
    <message>
        <source>{name} needs about {needed} of memory, and {free} is free. It could make the whole computer slow.</source>
        <translation>{name} nécessite environ {needed} de mémoire, et il reste {free}. Il risque de ralentir tout l’ordinateur.</translation>
    </message>
    <message>
        <source>Close other programs, or choose a smaller model or context.</source>
        <translation>Fermez d’autres programmes, ou choisissez un modèle ou un contexte plus petit.</translation>
    </message>
    <message>
        <source>That is not a server&apos;s address.</source>
        <translation>Ce n’est pas l’adresse d’un serveur.</translation>
    </message>
    <message>
        <source>It begins with https:// or http://, and has no name, password or question mark in it.</source>
        <translation>Elle doit commencer par https:// ou http://, et ne contenir ni nom d’utilisateur, ni mot de passe, ni point d’interrogation.</translation>
    </message>
    <message>
        <source>{short_name} on {host}</source>
        <translation>{short_name} sur {host}</translation>
    </message>
    <message>
        <source>Office server {host}</source>
        <translation>Serveur d’entreprise {host}</translation>
    </message>
    <message>
        <source>Your messages and documents are sent to the office server {host}.</source>
        <translation>Vos messages et documents sont envoyés au serveur d’entreprise {host}.</translation>
    </message>
    <message>
        <source>Your messages and documents are sent to the office server {host}, without encryption.</source>
        <translation>Vos messages et documents sont envoyés au serveur d’entreprise {host}, sans chiffrement.</translation>
    </message>
    <message>
        <source>The office server {host} holds {context:,} tokens at most, so that is used.</source>
        <translation>Le serveur d’entreprise {host} accepte {context:,} jetons au maximum&#xa0;; cette valeur est donc utilisée.</translation>
    </message>
    <message>
        <source>Check the disk and the folder&apos;s permissions, then try again.</source>
        <translation>Vérifiez le disque et les autorisations du dossier, puis réessayez.</translation>
    </message>
    <message>
        <source>Move that file aside to start with no chats; it has not been changed.</source>
        <translation>Déplacez ce fichier pour démarrer sans aucune conversation&#xa0;; il n’a pas été modifié.</translation>
    </message>
    <message>
        <source>The disk is full, so your chats could not be written.</source>
        <translation>Le disque est plein&#xa0;: vos conversations n’ont pas pu être enregistrées.</translation>
    </message>
    <message>
        <source>Another program is holding your chats ({path}).</source>
        <translation>Un autre programme bloque vos conversations ({path}).</translation>
    </message>
    <message>
        <source>Close it, then try again.</source>
        <translation>Fermez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>The disk failed to read or write your chats ({path}).</source>
        <translation>Le disque n’a pas pu lire ou écrire vos conversations ({path}).</translation>
    </message>
    <message>
        <source>Your chats ({path}) could not be opened.</source>
        <translation>Impossible d’ouvrir vos conversations ({path}).</translation>
    </message>
    <message>
        <source>Your chats ({path}) are read-only.</source>
        <translation>Vos conversations ({path}) sont en lecture seule.</translation>
    </message>
    <message>
        <source>Could not open {path}</source>
        <translation>Impossible d’ouvrir {path}</translation>
    </message>
    <message>
        <source>Could not write {target}</source>
        <translation>Impossible d’écrire {target}</translation>
    </message>
    <message>
        <source>{path} belongs to another program.</source>
        <translation>{path} appartient à un autre programme.</translation>
    </message>
    <message>
        <source>Your chats were saved by a newer version of Hearthside.</source>
        <translation>Vos conversations ont été enregistrées par une version plus récente de Hearthside.</translation>
    </message>
    <message>
        <source>Install the newest version to open them; they have not been changed.</source>
        <translation>Installez la dernière version pour les ouvrir&#xa0;; elles n’ont pas été modifiées.</translation>
    </message>
    <message>
        <source>Could not back up your chats</source>
        <translation>Impossible de sauvegarder vos conversations</translation>
    </message>
    <message>
        <source>The file that holds your chats ({path}) is damaged.</source>
        <translation>Le fichier contenant vos conversations ({path}) est endommagé.</translation>
    </message>
    <message>
        <source>Close Hearthside and open it again: it will restore the last backup.</source>
        <translation>Fermez Hearthside, puis rouvrez-le&#xa0;: il restaurera la dernière sauvegarde.</translation>
    </message>
    <message>
        <source>Could not remove a chat&apos;s cache</source>
        <translation>Impossible de supprimer le cache d’une conversation</translation>
    </message>
    <message>
        <source>Could not remove the copy of a document</source>
        <translation>Impossible de supprimer la copie d’un document</translation>
    </message>
    <message>
        <source>Could not restore from {source}</source>
        <translation>Impossible de restaurer depuis {source}</translation>
    </message>
    <message>
        <source>{name} is not a file of Hearthside&apos;s chats, or is damaged.</source>
        <translation>{name} n’est pas un fichier de conversations Hearthside, ou est endommagé.</translation>
    </message>
    <message>
        <source>Choose a file that was made with “Save all chats”. Your own chats are unharmed.</source>
        <translation>Choisissez un fichier créé avec «&#xa0;Sauvegarder toutes les conversations&#xa0;». Vos propres conversations sont intactes.</translation>
    </message>
    <message>
        <source>The disk has no room for these chats.</source>
        <translation>Il n’y a pas assez d’espace sur le disque pour ces conversations.</translation>
    </message>
    <message>
        <source>Could not use {parent}</source>
        <translation>Impossible d’utiliser {parent}</translation>
    </message>
    <message>
        <source>Could not remove an old copy of your chats</source>
        <translation>Impossible de supprimer une ancienne copie de vos conversations</translation>
    </message>
    <message>
        <source>Could not restore your chats</source>
        <translation>Impossible de restaurer vos conversations</translation>
    </message>
    <message>
        <source>What this quoted was erased when {name} was forgotten.</source>
        <translation>Le texte cité ici a été effacé lorsque {name} a été oublié.</translation>
    </message>
    <message>
        <source>This answer was in doubt.</source>
        <translation>Cette réponse était incertaine.</translation>
    </message>
    <message>
        <source>The file that holds your chats was removed or changed by another program.</source>
        <translation>Le fichier contenant vos conversations a été supprimé ou modifié par un autre programme.</translation>
    </message>
    <message>
        <source>Hearthside has put your chats back. Check the latest ones.</source>
        <translation>Hearthside a rétabli vos conversations. Vérifiez les plus récentes.</translation>
    </message>
    <message>
        <source>The file that holds your chats was damaged or missing, so the backup from {moment} was restored, with all that could be saved of what came after.</source>
        <translation>Le fichier contenant vos conversations était endommagé ou introuvable. La sauvegarde du {moment} a donc été restaurée, avec tout ce qui a pu être récupéré de la suite.</translation>
    </message>
    <message numerus="yes">
        <source>The file that holds your chats had lost some, so {n:,} chat(s) came back from a backup.</source>
        <translation>
            <numerusform>Le fichier contenant vos conversations en avait perdu&#xa0;: {n:,} conversation a été restaurée depuis une sauvegarde.</numerusform>
            <numerusform>Le fichier contenant vos conversations en avait perdu&#xa0;: {n:,} conversations ont été restaurées depuis une sauvegarde.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file that holds your chats was damaged, and there was no backup of it. All that could be saved is here.</source>
        <translation>Le fichier contenant vos conversations était endommagé, et il n’en existait aucune sauvegarde. Tout ce qui a pu être récupéré se trouve ici.</translation>
    </message>
    <message>
        <source>The damaged file is kept as {kept_aside}, in case IT can recover more.</source>
        <translation>Le fichier endommagé est conservé sous le nom {kept_aside}, au cas où le service informatique pourrait en récupérer davantage.</translation>
    </message>
    <message>
        <source>Check your latest chats.</source>
        <translation>Vérifiez vos conversations les plus récentes.</translation>
    </message>
    <message>
        <source>Could not remove a damaged copy of your chats</source>
        <translation>Impossible de supprimer une copie endommagée de vos conversations</translation>
    </message>
    <message>
        <source>The chat is deleted, but traces of it are still on the disk.</source>
        <translation>La conversation est supprimée, mais il en reste des traces sur le disque.</translation>
    </message>
    <message>
        <source>Close other programs that use your chats. Hearthside tries again at its next start.</source>
        <translation>Fermez les autres programmes qui utilisent vos conversations. Hearthside réessaiera à son prochain démarrage.</translation>
    </message>
    <message>
        <source>Add documents</source>
        <translation>Ajouter des documents</translation>
    </message>
    <message>
        <source>Get the speech model?</source>
        <translation>Télécharger le modèle vocal&#xa0;?</translation>
    </message>
    <message>
        <source>Download and transcribe</source>
        <translation>Télécharger et transcrire</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cancel editing (Esc)</source>
        <translation>Annuler la modification (Échap)</translation>
    </message>
    <message>
        <source>Editing your message. The earlier version is kept.</source>
        <translation>Vous modifiez votre message. La version précédente est conservée.</translation>
    </message>
    <message>
        <source>Add a document (Ctrl+O)</source>
        <translation>Ajouter un document (Ctrl+O)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>Arrêter la lecture</translation>
    </message>
    <message>
        <source>Ask a question, or press Enter for a summary</source>
        <translation>Posez une question, ou appuyez sur Entrée pour un résumé</translation>
    </message>
    <message>
        <source>Ask, or drop a document</source>
        <translation>Posez une question ou déposez un document</translation>
    </message>
    <message>
        <source>Dictate (Ctrl+D)</source>
        <translation>Dicter (Ctrl+D)</translation>
    </message>
    <message>
        <source>Stop dictating (Ctrl+D)</source>
        <translation>Arrêter la dictée (Ctrl+D)</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Arrêter (Échap)</translation>
    </message>
    <message>
        <source>Send (Enter)</source>
        <translation>Envoyer (Entrée)</translation>
    </message>
    <message numerus="yes">
        <source>File {number:,} of {n:,}</source>
        <translation>
            <numerusform>Fichier {number:,} sur {n:,}</numerusform>
            <numerusform>Fichier {number:,} sur {n:,}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading file {number:,} of {n:,}… {place}</source>
        <translation>
            <numerusform>Lecture du fichier {number:,} sur {n:,}… {place}</numerusform>
            <numerusform>Lecture du fichier {number:,} sur {n:,}… {place}</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading… {place}</source>
        <translation>Lecture… {place}</translation>
    </message>
    <message>
        <source>Writing down what you said…</source>
        <translation>Transcription de votre dictée…</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>À l’écoute</translation>
    </message>
    <message>
        <source>To dictate on this computer, Hearthside needs the speech model {model} ({size}). Your voice is never sent anywhere, or kept.</source>
        <translation>Pour la dictée sur cet ordinateur, Hearthside a besoin du modèle vocal {model} ({size}). Votre voix n’est jamais envoyée ni conservée.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>Dictation stops by itself after {time}.</source>
        <translation>La dictée s’arrête d’elle-même après {time}.</translation>
    </message>
    <message>
        <source>Listening… {time}</source>
        <translation>À l’écoute… {time}</translation>
    </message>
    <message>
        <source>The microphone stopped sending sound.</source>
        <translation>Le microphone ne transmet plus de son.</translation>
    </message>
    <message>
        <source>No words were heard. Try closer to the microphone.</source>
        <translation>Aucun mot n’a été entendu. Rapprochez-vous du microphone.</translation>
    </message>
    <message>
        <source>The microphone gave no sound.</source>
        <translation>Le microphone n’a transmis aucun son.</translation>
    </message>
    <message>
        <source>How loud it is</source>
        <translation>Niveau sonore</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Done dictating</source>
        <translation>Terminer la dictée</translation>
    </message>
    <message>
        <source>This will be sent as soon as the files have been read.</source>
        <translation>Ce message sera envoyé dès que les fichiers auront été lus.</translation>
    </message>
    <message>
        <source>Type a message first, then send it.</source>
        <translation>Tapez d’abord un message, puis envoyez-le.</translation>
    </message>
    <message>
        <source>Stop the reply</source>
        <translation>Arrêter la réponse</translation>
    </message>
    <message>
        <source>You can send this once the reply has finished.</source>
        <translation>Vous pourrez envoyer ce message une fois la réponse terminée.</translation>
    </message>
    <message>
        <source>Paste your text or drop a file, then press Enter.</source>
        <translation>Collez votre texte ou déposez un fichier, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Your edit was discarded.</source>
        <translation>Votre modification a été abandonnée.</translation>
    </message>
    <message>
        <source>{name} is no longer in a remembered folder.</source>
        <translation>{name} ne se trouve plus dans un dossier mémorisé.</translation>
    </message>
    <message>
        <source>Find it, and drop it here.</source>
        <translation>Retrouvez ce fichier et déposez-le ici.</translation>
    </message>
    <message>
        <source>Chat list (Ctrl+B)</source>
        <translation>Liste des conversations (Ctrl+B)</translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>Nouveau chat</translation>
    </message>
    <message>
        <source>Instructions: on</source>
        <translation>Instructions&#xa0;: actives</translation>
    </message>
    <message>
        <source>Instructions for this chat (Ctrl+I)</source>
        <translation>Instructions pour cette conversation (Ctrl+I)</translation>
    </message>
    <message numerus="yes">
        <source>That is too much to paste: the limit is {n:,} characters.</source>
        <translation>
            <numerusform>Ce texte est trop long pour être collé&#xa0;: la limite est de {n:,} caractère.</numerusform>
            <numerusform>Ce texte est trop long pour être collé&#xa0;: la limite est de {n:,} caractères.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the text as a file, then drop the file here.</source>
        <translation>Enregistrez le texte dans un fichier, puis déposez celui-ci ici.</translation>
    </message>
    <message>
        <source>That text was only blank space, and was left out.</source>
        <translation>Ce texte ne contenait que des espaces et a été ignoré.</translation>
    </message>
    <message>
        <source>That text is too long for the message box, so it was added as “{name}”.</source>
        <translation>Ce texte est trop long pour la zone de message&#xa0;: il a été ajouté sous le nom «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>See as tokens</source>
        <translation>Voir les jetons</translation>
    </message>
    <message>
        <source>Open settings</source>
        <translation>Ouvrir les paramètres</translation>
    </message>
    <message>
        <source>Private chat: it is never saved, and is gone when you close Hearthside.</source>
        <translation>Conversation privée&#xa0;: elle n’est jamais enregistrée et disparaît à la fermeture de Hearthside.</translation>
    </message>
    <message>
        <source>Your message in “{title}” was too long to send.</source>
        <translation>Votre message dans «&#xa0;{title}&#xa0;» était trop long pour être envoyé.</translation>
    </message>
    <message>
        <source>Open that chat</source>
        <translation>Ouvrir cette conversation</translation>
    </message>
    <message>
        <source>Add it as a document</source>
        <translation>L’ajouter comme document</translation>
    </message>
    <message>
        <source>Models make mistakes. Check anything that matters.</source>
        <translation>Les modèles font des erreurs. Vérifiez tout ce qui est important.</translation>
    </message>
    <message>
        <source>There is no model to answer yet.</source>
        <translation>Il n’y a pas encore de modèle pour répondre.</translation>
    </message>
    <message>
        <source>Get one, and your message will be here.</source>
        <translation>Téléchargez-en un&#xa0;; vous retrouverez votre message ici.</translation>
    </message>
    <message>
        <source>Get a model</source>
        <translation>Obtenir un modèle</translation>
    </message>
    <message>
        <source>Draft an email</source>
        <translation>Rédiger un e-mail</translation>
    </message>
    <message>
        <source>Write a short, polite email that </source>
        <translation>Rédige un e-mail court et poli qui </translation>
    </message>
    <message>
        <source>Explain something</source>
        <translation>Expliquer un sujet</translation>
    </message>
    <message>
        <source>Explain in plain words: </source>
        <translation>Explique en termes simples&#xa0;: </translation>
    </message>
    <message>
        <source>A document, scan or email</source>
        <translation>Un document, un scan ou un e-mail</translation>
    </message>
    <message>
        <source>A summary, then answers to your questions</source>
        <translation>Un résumé, puis des réponses à vos questions</translation>
    </message>
    <message>
        <source>A spreadsheet</source>
        <translation>Une feuille de calcul</translation>
    </message>
    <message>
        <source>Figures, such as “total by department”</source>
        <translation>Des chiffres, par exemple «&#xa0;total by department&#xa0;»</translation>
    </message>
    <message>
        <source>A pile of invoices</source>
        <translation>Une pile de factures</translation>
    </message>
    <message>
        <source>One table of suppliers, dates and totals</source>
        <translation>Un tableau des fournisseurs, dates et totaux</translation>
    </message>
    <message>
        <source>Two versions of a file</source>
        <translation>Deux versions d’un fichier</translation>
    </message>
    <message>
        <source>Every change between them</source>
        <translation>Toutes leurs différences</translation>
    </message>
    <message>
        <source>A recording</source>
        <translation>Un enregistrement</translation>
    </message>
    <message>
        <source>A transcript and minutes</source>
        <translation>Une transcription et un compte rendu</translation>
    </message>
    <message>
        <source>How can I help?</source>
        <translation>Comment puis-je vous aider&#xa0;?</translation>
    </message>
    <message>
        <source>Or work on a text of any length</source>
        <translation>Ou travaillez sur un texte, quelle que soit sa longueur</translation>
    </message>
    <message>
        <source>Summarize a document</source>
        <translation>Résumer un document</translation>
    </message>
    <message>
        <source>Ask a question below, or drop your files here.</source>
        <translation>Posez une question ci-dessous ou déposez vos fichiers ici.</translation>
    </message>
    <message>
        <source>Ask about {names}, or drop a document.</source>
        <translation>Posez une question sur {names}, ou déposez un document.</translation>
    </message>
    <message>
        <source>Everything stays on this computer.</source>
        <translation>Tout reste sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation>Vos demandes…</translation>
    </message>
    <message>
        <source>Hearthside was still copying. Paste again in a moment.</source>
        <translation>La copie n’était pas terminée. Collez de nouveau dans un instant.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copie…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>The password is not stored. The text is kept with this chat.</source>
        <translation>Le mot de passe n’est pas enregistré. Le texte est conservé avec cette conversation.</translation>
    </message>
    <message>
        <source>Enter the password</source>
        <translation>Entrez le mot de passe</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>The model keeps these in view however long the chat grows.</source>
        <translation>Le modèle les garde en vue, quelle que soit la longueur de la conversation.</translation>
    </message>
    <message>
        <source>Instructions for this chat</source>
        <translation>Instructions pour cette conversation</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Classeur Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Document Word (*.docx)</translation>
    </message>
    <message>
        <source>PowerPoint presentation (*.pptx)</source>
        <translation>Présentation PowerPoint (*.pptx)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Plain text (*.txt)</source>
        <translation>Texte brut (*.txt)</translation>
    </message>
    <message>
        <source>Subtitles (*.srt)</source>
        <translation>Sous-titres (*.srt)</translation>
    </message>
    <message>
        <source>Subtitles for the web (*.vtt)</source>
        <translation>Sous-titres pour le web (*.vtt)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Page web (*.html)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Hearthside chats (*.zip)</source>
        <translation>Conversations Hearthside (*.zip)</translation>
    </message>
    <message>
        <source>The reply could not be printed.</source>
        <translation>Impossible d’imprimer la réponse.</translation>
    </message>
    <message>
        <source>Check the printer, or save the reply as a PDF and print that.</source>
        <translation>Vérifiez l’imprimante, ou enregistrez la réponse au format PDF et imprimez ce fichier.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Choisir un autre nom</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Enregistré sous {name}.</translation>
    </message>
    <message>
        <source>There is already a file called {name}.</source>
        <translation>Un fichier nommé {name} existe déjà.</translation>
    </message>
    <message>
        <source>Choose another name, or choose that file to replace it.</source>
        <translation>Choisissez un autre nom, ou sélectionnez ce fichier pour le remplacer.</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>Enregistrement de {name}…</translation>
    </message>
    <message>
        <source>Nothing was saved as {name}.</source>
        <translation>Rien n’a été enregistré sous {name}.</translation>
    </message>
    <message>
        <source>The chat has been deleted, or is no longer open.</source>
        <translation>La conversation a été supprimée ou n’est plus ouverte.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>For example: Answer briefly, in British English.</source>
        <translation>Par exemple&#xa0;: Réponds brièvement, en français.</translation>
    </message>
    <message>
        <source>Only the start is shown.</source>
        <translation>Seul le début est affiché.</translation>
    </message>
    <message>
        <source>Only the start is shown. If you change it and save, the rest is removed.</source>
        <translation>Seul le début est affiché. Si vous le modifiez et l’enregistrez, le reste sera supprimé.</translation>
    </message>
    <message>
        <source>That is too long for instructions. Paste it into the message box instead.</source>
        <translation>Ce texte est trop long pour des instructions. Collez-le plutôt dans la zone de message.</translation>
    </message>
    <message>
        <source>Something went wrong in Hearthside. It is not anything that you did.</source>
        <translation>Un problème est survenu dans Hearthside. Vous n’y êtes pour rien.</translation>
    </message>
    <message>
        <source>Try again. The details are in the log, which Settings can open.</source>
        <translation>Réessayez. Les détails figurent dans le journal, accessible depuis Paramètres.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Set by your organization</source>
        <translation>Défini par votre organisation</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Your organization chooses which models can be used.</source>
        <translation>Votre organisation choisit les modèles utilisables.</translation>
    </message>
    <message>
        <source>Your organization chooses which models can be used, and has turned downloads off.</source>
        <translation>Votre organisation choisit les modèles utilisables et a désactivé les téléchargements.</translation>
    </message>
    <message numerus="yes">
        <source>Your organization deletes a chat that has not been used for {n:,} day(s).</source>
        <translation>
            <numerusform>Votre organisation supprime toute conversation inutilisée depuis {n:,} jour.</numerusform>
            <numerusform>Votre organisation supprime toute conversation inutilisée depuis {n:,} jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your organization takes care of updates.</source>
        <translation>Votre organisation se charge des mises à jour.</translation>
    </message>
    <message>
        <source>This file has changed since. These are the words that were quoted.</source>
        <translation>Ce fichier a changé depuis. Voici le texte qui a été cité.</translation>
    </message>
    <message>
        <source>This file is no longer in its folder. These are the words that were quoted.</source>
        <translation>Ce fichier n’est plus dans son dossier. Voici le texte qui a été cité.</translation>
    </message>
    <message>
        <source>Its folder is not remembered here. These are the words that were quoted.</source>
        <translation>Son dossier n’est pas mémorisé ici. Voici le texte qui a été cité.</translation>
    </message>
    <message>
        <source>Its folder is out of reach, so this is the file as it was last read.</source>
        <translation>Son dossier est inaccessible&#xa0;: voici le fichier tel qu’il était à la dernière lecture.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>Ouvrir son dossier</translation>
    </message>
    <message>
        <source>Close the document (Esc)</source>
        <translation>Fermer le document (Échap)</translation>
    </message>
    <message>
        <source>See it now</source>
        <translation>Voir la version actuelle</translation>
    </message>
    <message>
        <source>{at} of {count}</source>
        <translation>{at} sur {count}</translation>
    </message>
    <message>
        <source>Show text</source>
        <translation>Voir le texte</translation>
    </message>
    <message>
        <source>Show page</source>
        <translation>Voir la page</translation>
    </message>
    <message>
        <source>This chat has no picture of the page, so its text is shown.</source>
        <translation>Cette conversation n’a pas d’image de la page&#xa0;; son texte est donc affiché.</translation>
    </message>
    <message>
        <source>The page could not be drawn, so its text is shown. Its password is not kept.</source>
        <translation>La page n’a pas pu être reproduite&#xa0;; son texte est donc affiché. Le mot de passe n’est pas conservé.</translation>
    </message>
    <message>
        <source>The page could not be drawn, so its text is shown.</source>
        <translation>La page n’a pas pu être reproduite&#xa0;; son texte est donc affiché.</translation>
    </message>
    <message>
        <source>~{tokens:,} tokens</source>
        <translation>~{tokens:,} jetons</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Questions about spreadsheets are understood only in English.</source>
        <translation>Les questions sur les feuilles de calcul ne sont comprises qu’en anglais.</translation>
    </message>
    <message numerus="yes">
        <source>Not all of it was read: {n:,} remark(s).</source>
        <translation>
            <numerusform>Tout n’a pas été lu&#xa0;: {n:,} remarque.</numerusform>
            <numerusform>Tout n’a pas été lu&#xa0;: {n:,} remarques.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Resume transcribing {name}</source>
        <translation>Reprendre la transcription de {name}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Open {name}</source>
        <translation>Ouvrir {name}</translation>
    </message>
    <message>
        <source>Proofread, shorten or translate {name}</source>
        <translation>Corriger, raccourcir ou traduire {name}</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Retirer {name}</translation>
    </message>
    <message>
        <source>{faulty:,} not read in full</source>
        <translation>lecture incomplète pour {faulty:,}</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Remove these files</source>
        <translation>Retirer ces fichiers</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>The other program did not hand over a file or any text.</source>
        <translation>L’autre programme n’a transmis ni fichier ni texte.</translation>
    </message>
    <message>
        <source>This happens with the new Outlook and with web pages. Save the attachment or the message to a folder, then drag it here from there.</source>
        <translation>Cela arrive avec le nouvel Outlook et les pages web. Enregistrez la pièce jointe ou le message dans un dossier, puis faites glisser le fichier ici.</translation>
    </message>
    <message>
        <source>That is a link, and Hearthside does not fetch anything from the web.</source>
        <translation>Il s’agit d’un lien, et Hearthside ne récupère rien sur le web.</translation>
    </message>
    <message>
        <source>Download the file, or save the page as a PDF, then drop that here.</source>
        <translation>Téléchargez le fichier ou enregistrez la page au format PDF, puis déposez le fichier ici.</translation>
    </message>
    <message>
        <source>Attachment{extension}</source>
        <translation>Pièce jointe{extension}</translation>
    </message>
    <message>
        <source>The mail program did not hand {name} over.</source>
        <translation>Le programme de messagerie n’a pas transmis {name}.</translation>
    </message>
    <message>
        <source>Save it to a folder, then drop it here.</source>
        <translation>Enregistrez le fichier dans un dossier, puis déposez-le ici.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>The document&apos;s text</source>
        <translation>Texte du document</translation>
    </message>
    <message>
        <source>Progress of {name}</source>
        <translation>Progression de {name}</translation>
    </message>
    <message>
        <source>Forget {name}</source>
        <translation>Oublier {name}</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} not read in full</source>
        <translation>
            <numerusform>{n:,} non lu en entier</numerusform>
            <numerusform>{n:,} non lus en entier</numerusform>
        </translation>
    </message>
    <message>
        <source>What could not be read in {name}</source>
        <translation>Ce qui n’a pas pu être lu dans {name}</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>{doing}. You can ask already.</source>
        <translation>{doing}. Vous pouvez déjà poser vos questions.</translation>
    </message>
    <message>
        <source>{files}, as of {moment}</source>
        <translation>{files}, état au {moment}</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>Pas encore lu</translation>
    </message>
    <message>
        <source>Checking for changes…</source>
        <translation>Recherche de modifications…</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s) waiting to be read</source>
        <translation>
            <numerusform>{n:,} fichier en attente de lecture</numerusform>
            <numerusform>{n:,} fichiers en attente de lecture</numerusform>
        </translation>
    </message>
    <message>
        <source>{files}, up to date</source>
        <translation>{files}, à jour</translation>
    </message>
    <message>
        <source>Hearthside reads these folders once and keeps up with their changes, so that any chat can answer from them. The files are never changed.</source>
        <translation>Hearthside lit ces dossiers une fois, puis suit leurs modifications, pour que toute conversation puisse y puiser ses réponses. Les fichiers ne sont jamais modifiés.</translation>
    </message>
    <message>
        <source>No folder yet. Add the one with your handbook or your contracts, or drop it here.</source>
        <translation>Aucun dossier pour l’instant. Ajoutez celui qui contient votre guide interne ou vos contrats, ou déposez-le ici.</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Dossiers</translation>
    </message>
    <message>
        <source>Check for changes</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ajouter un dossier…</translation>
    </message>
    <message>
        <source>Back to the chat</source>
        <translation>Retour à la conversation</translation>
    </message>
    <message>
        <source>Remember a folder</source>
        <translation>Mémoriser un dossier</translation>
    </message>
    <message>
        <source>Looking at {name}…</source>
        <translation>Examen de {name}…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Forget {name}?</source>
        <translation>Oublier {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Hearthside erases what it has read there, and the quotes from it in your chats. Your questions and the model&apos;s answers stay. The files are not touched.</source>
        <translation>Hearthside efface ce qu’il y a lu, ainsi que les citations qui en proviennent dans vos conversations. Vos questions et les réponses du modèle sont conservées. Les fichiers restent intacts.</translation>
    </message>
    <message>
        <source>Forgot {name}.</source>
        <translation>Dossier {name} oublié.</translation>
    </message>
    <message>
        <source>Forgetting {name}…</source>
        <translation>Oubli de {name}…</translation>
    </message>
    <message>
        <source>Folders: off</source>
        <translation>Dossiers&#xa0;: désactivés</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} folder(s)</source>
        <translation>
            <numerusform>{n:,} dossier</numerusform>
            <numerusform>{n:,} dossiers</numerusform>
        </translation>
    </message>
    <message>
        <source>This chat answers from: {names}</source>
        <translation>Cette conversation puise ses réponses dans&#xa0;: {names}</translation>
    </message>
    <message>
        <source>This chat uses no folder</source>
        <translation>Cette conversation n’utilise aucun dossier</translation>
    </message>
    <message>
        <source>Manage folders…</source>
        <translation>Gérer les dossiers…</translation>
    </message>
    <message>
        <source>This is all that the model wrote, before Hearthside checked it and put it together.</source>
        <translation>Voici tout ce que le modèle a écrit, avant vérification et mise en forme par Hearthside.</translation>
    </message>
    <message>
        <source>No odds were kept for this reply, so it is shown as the chosen model would split it.</source>
        <translation>Aucune probabilité n’a été conservée pour cette réponse&#xa0;: elle est affichée telle que le modèle choisi la découperait.</translation>
    </message>
    <message>
        <source>Inside this reply</source>
        <translation>Dans les coulisses de cette réponse</translation>
    </message>
    <message>
        <source>Your draft as tokens</source>
        <translation>Votre brouillon en jetons</translation>
    </message>
    <message>
        <source>Type a message first, to see its tokens.</source>
        <translation>Tapez d’abord un message pour voir ses jetons.</translation>
    </message>
    <message>
        <source>{name} as tokens</source>
        <translation>{name} en jetons</translation>
    </message>
    <message>
        <source>Tokens depend on the model, and there is none yet.</source>
        <translation>Les jetons dépendent du modèle, et il n’y en a pas encore.</translation>
    </message>
    <message>
        <source>The shading is how likely the model found each token, not whether it is true. A confident model can be wrong.</source>
        <translation>La teinte indique à quel point le modèle a jugé chaque jeton probable, et non s’il est vrai. Un modèle sûr de lui peut se tromper.</translation>
    </message>
    <message>
        <source>A model reads and writes in tokens: whole words, or parts of them.</source>
        <translation>Un modèle lit et écrit en jetons&#xa0;: des mots entiers ou des morceaux de mots.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Chargement…</translation>
    </message>
    <message>
        <source>Point at a token, or use the arrow keys.</source>
        <translation>Pointez sur un jeton ou utilisez les touches de direction.</translation>
    </message>
    <message>
        <source>Earlier tokens</source>
        <translation>Jetons précédents</translation>
    </message>
    <message>
        <source>Later tokens</source>
        <translation>Jetons suivants</translation>
    </message>
    <message numerus="yes">
        <source>From {start:,} of {n:,} token(s)</source>
        <translation>
            <numerusform>À partir de {start:,} sur {n:,} jeton</numerusform>
            <numerusform>À partir de {start:,} sur {n:,} jetons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} token(s)</source>
        <translation>
            <numerusform>{n:,} jeton</numerusform>
            <numerusform>{n:,} jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>What the shading means</source>
        <translation>Signification des teintes</translation>
    </message>
    <message>
        <source>{seconds:,.1f} s</source>
        <translation>{seconds:,.1f}&#xa0;s</translation>
    </message>
    <message>
        <source>Why was this slow?</source>
        <translation>Pourquoi cette lenteur&#xa0;?</translation>
    </message>
    <message>
        <source>Sure (70% or more)</source>
        <translation>Sûr (70&#xa0;% ou plus)</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Incertain</translation>
    </message>
    <message>
        <source>A guess (under 30%)</source>
        <translation>Supposition (moins de 30&#xa0;%)</translation>
    </message>
    <message>
        <source>Tokens. Use the left and right arrows to go through them</source>
        <translation>Jetons. Parcourez-les avec les flèches gauche et droite</translation>
    </message>
    <message>
        <source>{name} is token {names}</source>
        <translation>{name} correspond au jeton {names}</translation>
    </message>
    <message numerus="yes">
        <source>{name} {percent}, for the least likely of its {n} tokens</source>
        <translation>
            <numerusform>{name} {percent}, pour son unique jeton</numerusform>
            <numerusform>{name} {percent}, pour le moins probable de ses {n} jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>Runners-up: {rivals}</source>
        <translation>Autres candidats&#xa0;: {rivals}</translation>
    </message>
    <message>
        <source>Nothing else came close.</source>
        <translation>Aucun autre candidat sérieux.</translation>
    </message>
    <message>
        <source>under 0.1%</source>
        <translation>moins de 0,1&#xa0;%</translation>
    </message>
    <message>
        <source>Hearthside plays several people asking at once, with your own documents, and measures how long each would wait. Close other programs first, and do not chat while it runs.</source>
        <translation>Hearthside simule plusieurs personnes posant des questions en même temps sur vos documents, et mesure l’attente de chacune. Fermez d’abord les autres programmes et n’envoyez pas de message pendant le test.</translation>
    </message>
    <message>
        <source>Only questions</source>
        <translation>Questions seulement</translation>
    </message>
    <message>
        <source>Mostly questions</source>
        <translation>Surtout des questions</translation>
    </message>
    <message>
        <source>Half and half</source>
        <translation>Moitié-moitié</translation>
    </message>
    <message>
        <source>Only summaries</source>
        <translation>Résumés seulement</translation>
    </message>
    <message>
        <source>Size a rollout</source>
        <translation>Dimensionner un déploiement</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>jetons/s</translation>
    </message>
    <message>
        <source>s</source>
        <comment>The unit of a field that holds seconds</comment>
        <translation>s</translation>
    </message>
    <message>
        <source>Progress of the test</source>
        <translation>Progression du test</translation>
    </message>
    <message>
        <source>Run the test</source>
        <translation>Lancer le test</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Enregistrer le rapport…</translation>
    </message>
    <message>
        <source>Reading {number} of {count} {place}</source>
        <translation>Lecture de {number} sur {count} {place}</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Démarrage</translation>
    </message>
    <message>
        <source>The documents are still being read.</source>
        <translation>Les documents sont encore en cours de lecture.</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The test needs a document.</source>
        <translation>Le test nécessite un document.</translation>
    </message>
    <message>
        <source>Add one or more that people work with.</source>
        <translation>Ajoutez un ou plusieurs documents de travail habituels.</translation>
    </message>
    <message>
        <source>There is no model to test.</source>
        <translation>Il n’y a aucun modèle à tester.</translation>
    </message>
    <message>
        <source>Go back, and get one.</source>
        <translation>Revenez en arrière et téléchargez-en un.</translation>
    </message>
    <message>
        <source>There is no model yet.</source>
        <translation>Il n’y a pas encore de modèle.</translation>
    </message>
    <message>
        <source>Model: {name}.</source>
        <translation>Modèle&#xa0;: {name}.</translation>
    </message>
    <message>
        <source>It runs on this computer.</source>
        <translation>Il s’exécute sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Sizing report</source>
        <translation>Rapport de dimensionnement</translation>
    </message>
    <message>
        <source>What they ask for</source>
        <translation>Type de requêtes</translation>
    </message>
    <message>
        <source>Slowest reply allowed</source>
        <translation>Vitesse minimale</translation>
    </message>
    <message>
        <source>Longest wait allowed</source>
        <translation>Attente maximale</translation>
    </message>
    <message>
        <source>Add documents…</source>
        <translation>Ajouter des documents…</translation>
    </message>
    <message>
        <source>or drop them here</source>
        <translation>ou déposez-les ici</translation>
    </message>
    <message>
        <source>Back to the models</source>
        <translation>Retour aux modèles</translation>
    </message>
    <message numerus="yes">
        <source>Running {n:,} user(s)</source>
        <translation>
            <numerusform>Test avec {n:,} utilisateur</numerusform>
            <numerusform>Test avec {n:,} utilisateurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Running {n:,} user(s), about {duration} left</source>
        <translation>
            <numerusform>Test avec {n:,} utilisateur, encore environ {duration}</numerusform>
            <numerusform>Test avec {n:,} utilisateurs, encore environ {duration}</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart: {title}. The table below has its figures.</source>
        <translation>Graphique&#xa0;: {title}. Ses chiffres figurent dans le tableau ci-dessous.</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Jusqu’ici</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documents</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Conversation</translation>
    </message>
    <message>
        <source>Your draft</source>
        <translation>Votre brouillon</translation>
    </message>
    <message>
        <source>Kept for the reply</source>
        <translation>Pour la réponse</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexte</translation>
    </message>
    <message>
        <source>The context is how much the model can keep in view at once.
When it fills up, the oldest messages leave its view. They stay in the chat.</source>
        <translation>Le contexte est ce que le modèle peut garder en vue à la fois.
Lorsqu’il est plein, le modèle perd de vue les messages les plus anciens. Ils restent dans la conversation.</translation>
    </message>
    <message>
        <source>The model no longer sees this chat&apos;s oldest messages.</source>
        <translation>Le modèle ne voit plus les messages les plus anciens de cette conversation.</translation>
    </message>
    <message>
        <source>Tokens in the context</source>
        <translation>Jetons dans le contexte</translation>
    </message>
    <message>
        <source>See your draft as tokens</source>
        <translation>Voir votre brouillon en jetons</translation>
    </message>
    <message>
        <source>Not counted yet</source>
        <translation>Pas encore compté</translation>
    </message>
    <message>
        <source>Needs a loaded model</source>
        <translation>Nécessite un modèle chargé</translation>
    </message>
    <message>
        <source>Your draft is too long to send</source>
        <translation>Brouillon trop long pour être envoyé</translation>
    </message>
    <message>
        <source>Full: older messages will make room</source>
        <translation>Plein&#xa0;: les anciens messages céderont la place</translation>
    </message>
    <message>
        <source>Room for {pages}</source>
        <translation>Place pour {pages}</translation>
    </message>
    <message numerus="yes">
        <source>About {used:,} of {n:,} tokens</source>
        <translation>
            <numerusform>Environ {used:,} sur {n:,} jeton</numerusform>
            <numerusform>Environ {used:,} sur {n:,} jetons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{used:,} of {n:,} tokens</source>
        <translation>
            <numerusform>{used:,} sur {n:,} jeton</numerusform>
            <numerusform>{used:,} sur {n:,} jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for another chat&apos;s reply to finish…</source>
        <translation>En attente de la fin d’une réponse dans une autre conversation…</translation>
    </message>
    <message>
        <source>Reading, about {duration} left…</source>
        <translation>Lecture, encore environ {duration}…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Chargement du modèle…</translation>
    </message>
    <message>
        <source>Get more models…</source>
        <translation>Obtenir d’autres modèles…</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <comment>what the model is doing now</comment>
        <translation>Raisonnement</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Waiting for another chat&apos;s reply to finish</source>
        <translation>En attente de la fin d’une réponse dans une autre conversation</translation>
    </message>
    <message>
        <source>Show the meters</source>
        <translation>Afficher les indicateurs</translation>
    </message>
    <message>
        <source>{figure} tokens/s</source>
        <translation>{figure} jetons/s</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Aucun modèle</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>Indicateurs</translation>
    </message>
    <message>
        <source>Fold away</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Fold the meters away</source>
        <translation>Réduire les indicateurs</translation>
    </message>
    <message>
        <source>Slowed by other programs</source>
        <translation>Ralenti par d’autres programmes</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>A token is about three quarters of a word.
10 a second feels like conversation.</source>
        <translation>Un jeton vaut environ trois quarts de mot.
À 10 par seconde, c’est le rythme d’une conversation.</translation>
    </message>
    <message>
        <source>Measured as it writes</source>
        <translation>Mesurée en écrivant</translation>
    </message>
    <message>
        <source>First token after {waited:.1f} s</source>
        <translation>Premier jeton après {waited:.1f}&#xa0;s</translation>
    </message>
    <message>
        <source>{figure} tokens a second</source>
        <translation>{figure} jetons par seconde</translation>
    </message>
    <message>
        <source>{figure} tokens a second. Slowed by other programs</source>
        <translation>{figure} jetons par seconde. Ralenti par d’autres programmes</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Chargement</translation>
    </message>
    <message>
        <source>Load it anyway</source>
        <translation>Charger quand même</translation>
    </message>
    <message>
        <source>Enter the key</source>
        <translation>Entrer la clé</translation>
    </message>
    <message>
        <source>Get it again</source>
        <translation>Retélécharger</translation>
    </message>
    <message>
        <source>Choose another model</source>
        <translation>Choisir un autre modèle</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>Non chargé</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>En veille</translation>
    </message>
    <message>
        <source>Resting to free memory. It wakes when you type.</source>
        <translation>En veille pour libérer de la mémoire. Il se réveille dès que vous tapez.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Hearthside closed unexpectedly with {name}, so it has not been loaded.</source>
        <translation>Hearthside s’est fermé de manière inattendue avec {name}&#xa0;; ce modèle n’a donc pas été chargé.</translation>
    </message>
    <message>
        <source>Your chats are safe. If it happens again, choose a smaller model.</source>
        <translation>Vos conversations sont intactes. Si cela se reproduit, choisissez un modèle plus petit.</translation>
    </message>
    <message>
        <source>Load it again</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>À l’arrêt</translation>
    </message>
    <message>
        <source>Helper models find and check answers in your files better. The download is {size}.</source>
        <translation>Les modèles auxiliaires aident à mieux trouver et vérifier les réponses dans vos fichiers. Taille du téléchargement&#xa0;: {size}.</translation>
    </message>
    <message>
        <source>Get the helpers</source>
        <translation>Obtenir ces modèles</translation>
    </message>
    <message>
        <source>Getting the helper models for questions about files. You can chat meanwhile.</source>
        <translation>Téléchargement des modèles auxiliaires pour les questions sur les fichiers. Vous pouvez converser en attendant.</translation>
    </message>
    <message>
        <source>See progress</source>
        <translation>Voir la progression</translation>
    </message>
    <message>
        <source>They find the right passage even when you ask in other words.</source>
        <translation>Ils trouvent le bon passage même si votre question emploie d’autres mots.</translation>
    </message>
    <message>
        <source>They check English answers against your files.</source>
        <translation>Ils vérifient les réponses en anglais à partir de vos fichiers.</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>{size} sur le disque</translation>
    </message>
    <message>
        <source>Check the files</source>
        <translation>Vérifier les fichiers</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Les supprimer</translation>
    </message>
    <message>
        <source>Provided for everyone on this computer</source>
        <translation>Fourni à tous les utilisateurs de cet ordinateur</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Recommandé</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installé</translation>
    </message>
    <message>
        <source>Helper models</source>
        <translation>Modèles auxiliaires</translation>
    </message>
    <message>
        <source>The helper models are ready.</source>
        <translation>Les modèles auxiliaires sont prêts.</translation>
    </message>
    <message>
        <source>Get them again</source>
        <translation>Les retélécharger</translation>
    </message>
    <message>
        <source>Remove the helper models?</source>
        <translation>Supprimer les modèles auxiliaires&#xa0;?</translation>
    </message>
    <message>
        <source>This frees {size}. Passages will then be found only by their words, and statements checked less well.</source>
        <translation>Cela libère {size}. Les passages ne seront alors trouvés que par leurs mots, et les affirmations seront moins bien vérifiées.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Name or link</source>
        <translation>Nom ou lien</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>Type de fichier</translation>
    </message>
    <message>
        <source>One model comes in several sizes. Fewer bits make it quicker, and a little less exact.</source>
        <translation>Un même modèle existe en plusieurs tailles. Avec moins de bits, il est plus rapide et un peu moins précis.</translation>
    </message>
    <message>
        <source>Paste the address of a model&apos;s page, or its name.</source>
        <translation>Collez l’adresse de la page d’un modèle, ou son nom.</translation>
    </message>
    <message>
        <source>Get a model from Hugging Face</source>
        <translation>Obtenir un modèle sur Hugging Face</translation>
    </message>
    <message>
        <source>Look it up</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Asking the hub…</source>
        <translation>Interrogation de la plateforme…</translation>
    </message>
    <message>
        <source>Recommended for this computer</source>
        <translation>Recommandé pour cet ordinateur</translation>
    </message>
    <message>
        <source>{size} download</source>
        <translation>{size} à télécharger</translation>
    </message>
    <message>
        <source>{size} download, {installed} once installed</source>
        <translation>{size} à télécharger, {installed} après installation</translation>
    </message>
    <message>
        <source>Paused at {size} of {total}</source>
        <translation>En pause à {size} sur {total}</translation>
    </message>
    <message>
        <source>Finding the right model for this computer…</source>
        <translation>Recherche du modèle adapté à cet ordinateur…</translation>
    </message>
    <message>
        <source>There is no model yet</source>
        <translation>Pas encore de modèle</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>From {origin}.</source>
        <translation>Provenance&#xa0;: {origin}.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Check the file</source>
        <translation>Vérifier le fichier</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Utilisé</translation>
    </message>
    <message>
        <source>Office server</source>
        <translation>Serveur d’entreprise</translation>
    </message>
    <message>
        <source>Used where it is</source>
        <translation>Utilisé sur place</translation>
    </message>
    <message>
        <source>Found in {origin}. It is used where it is, with no download.</source>
        <translation>Trouvé dans {origin}. Il est utilisé sur place, sans téléchargement.</translation>
    </message>
    <message>
        <source>Already on this computer</source>
        <translation>Déjà sur cet ordinateur</translation>
    </message>
    <message>
        <source>Only Ollama can run this file, and your organization forbids that.</source>
        <translation>Seul Ollama peut exécuter ce fichier, et votre organisation l’interdit.</translation>
    </message>
    <message>
        <source>Needs Ollama</source>
        <translation>Nécessite Ollama</translation>
    </message>
    <message>
        <source>Only Ollama can run this file. Hearthside can use it while Ollama is open.</source>
        <translation>Seul Ollama peut exécuter ce fichier. Hearthside peut l’utiliser tant qu’Ollama est ouvert.</translation>
    </message>
    <message>
        <source>Use through Ollama…</source>
        <translation>Utiliser via Ollama…</translation>
    </message>
    <message>
        <source>Too slow or large for this computer</source>
        <translation>Trop lent ou volumineux pour cet ordinateur</translation>
    </message>
    <message>
        <source>The best model that can be had instead</source>
        <translation>Meilleur modèle disponible à la place</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Plus {size} for finding and checking answers in your files</source>
        <translation>Plus {size} pour trouver et vérifier les réponses dans vos fichiers</translation>
    </message>
    <message>
        <source>Its key is forgotten. Your chats stay as they are.</source>
        <translation>Sa clé sera oubliée. Vos conversations restent inchangées.</translation>
    </message>
    <message>
        <source>Its file stays where it is. Your chats stay as they are.</source>
        <translation>Son fichier reste où il est. Vos conversations restent inchangées.</translation>
    </message>
    <message>
        <source>This frees {size}. Your chats stay as they are.</source>
        <translation>Cela libère {size}. Vos conversations restent inchangées.</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>Supprimer {name}&#xa0;?</translation>
    </message>
    <message>
        <source>While it is in use: Your messages and documents are sent to the office server {host}.</source>
        <translation>Pendant son utilisation, vos messages et documents sont envoyés au serveur d’entreprise {host}.</translation>
    </message>
    <message>
        <source>While it is in use: Your messages and documents are sent to the office server {host}, without encryption.</source>
        <translation>Pendant son utilisation, vos messages et documents sont envoyés au serveur d’entreprise {host}, sans chiffrement.</translation>
    </message>
    <message>
        <source>Checking {name}</source>
        <translation>Vérification de {name}</translation>
    </message>
    <message>
        <source>Moving the models</source>
        <translation>Déplacement des modèles</translation>
    </message>
    <message>
        <source>Hearthside answers with a language model that runs on this computer, so nothing you write leaves it.</source>
        <translation>Hearthside répond grâce à un modèle de langage qui s’exécute sur cet ordinateur&#xa0;: rien de ce que vous écrivez n’en sort.</translation>
    </message>
    <message>
        <source>The model is downloaded once; after that you need no internet.</source>
        <translation>Le modèle est téléchargé une seule fois&#xa0;; ensuite, vous n’avez plus besoin d’Internet.</translation>
    </message>
    <message>
        <source>Small models are quick. Larger ones know more, start slower and keep you waiting longer.</source>
        <translation>Les petits modèles sont rapides. Les grands en savent plus, mais démarrent plus lentement et vous font attendre davantage.</translation>
    </message>
    <message>
        <source>Use a file from a disk…</source>
        <translation>Depuis un disque…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>See all models</source>
        <translation>Voir tous les modèles</translation>
    </message>
    <message>
        <source>From Hugging Face…</source>
        <translation>Depuis Hugging Face…</translation>
    </message>
    <message>
        <source>Office server…</source>
        <translation>Serveur d’entreprise…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Déplacer…</translation>
    </message>
    <message>
        <source>Move the models</source>
        <translation>Déplacer les modèles</translation>
    </message>
    <message>
        <source>{name} is installed.</source>
        <translation>{name} est installé.</translation>
    </message>
    <message>
        <source>Try {name} again</source>
        <translation>Réessayer {name}</translation>
    </message>
    <message>
        <source>Welcome to Hearthside</source>
        <translation>Bienvenue dans Hearthside</translation>
    </message>
    <message>
        <source>Models take {used} in {folder}</source>
        <translation>Les modèles occupent {used} dans {folder}</translation>
    </message>
    <message>
        <source>Models are kept in {folder}</source>
        <translation>Les modèles sont stockés dans {folder}</translation>
    </message>
    <message>
        <source>Models (*.gguf *.safetensors);;All files (*)</source>
        <translation>Modèles (*.gguf *.safetensors);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Choose a model file</source>
        <translation>Choisir un fichier de modèle</translation>
    </message>
    <message>
        <source>Choose a folder for the models</source>
        <translation>Choisir un dossier pour les modèles</translation>
    </message>
    <message>
        <source>A server can run larger models. Your IT department has its address and key.</source>
        <translation>Un serveur peut exécuter de plus grands modèles. Votre service informatique en connaît l’adresse et la clé.</translation>
    </message>
    <message>
        <source>Start Ollama, then connect to it at its usual address.</source>
        <translation>Démarrez Ollama, puis connectez-vous à son adresse habituelle.</translation>
    </message>
    <message>
        <source>This computer has no keyring, so the key is forgotten when Hearthside closes.</source>
        <translation>Cet ordinateur n’a pas de trousseau de clés&#xa0;: la clé est oubliée à la fermeture de Hearthside.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Leave empty to keep the same key</source>
        <translation>Laissez vide pour garder la même clé</translation>
    </message>
    <message>
        <source>If it needs one</source>
        <translation>Si nécessaire</translation>
    </message>
    <message>
        <source>Use an office server</source>
        <translation>Utiliser un serveur d’entreprise</translation>
    </message>
    <message>
        <source>Use a model through Ollama</source>
        <translation>Utiliser un modèle via Ollama</translation>
    </message>
    <message>
        <source>This takes the place of {name} in your models.</source>
        <translation>Il remplacera {name} dans vos modèles.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Use this server</source>
        <translation>Utiliser ce serveur</translation>
    </message>
    <message>
        <source>For recordings and dictation</source>
        <translation>Pour les enregistrements et la dictée</translation>
    </message>
    <message>
        <source>Getting the speech model. You can chat meanwhile.</source>
        <translation>Téléchargement du modèle vocal. Vous pouvez converser en attendant.</translation>
    </message>
    <message>
        <source>about {time} for an hour of talk</source>
        <translation>environ {time} pour une heure de parole</translation>
    </message>
    <message>
        <source>Used for speech</source>
        <translation>Utilisé pour la voix</translation>
    </message>
    <message>
        <source>The speech model is ready. Press the microphone to dictate.</source>
        <translation>Le modèle vocal est prêt. Cliquez sur le microphone pour dicter.</translation>
    </message>
    <message>
        <source>This frees {size}. Your transcripts stay.</source>
        <translation>Cela libère {size}. Vos transcriptions sont conservées.</translation>
    </message>
    <message>
        <source>What was said</source>
        <translation>Ce qui a été dit</translation>
    </message>
    <message>
        <source>Type what was said</source>
        <translation>Tapez ce qui a été dit</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Correct the line at {time}</source>
        <translation>Corriger la ligne à {time}</translation>
    </message>
    <message>
        <source>The transcript</source>
        <translation>Transcription</translation>
    </message>
    <message>
        <source>Space plays a line, and Enter corrects it.</source>
        <translation>Appuyez sur Espace pour écouter une ligne, et sur Entrée pour la corriger.</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Écouter à partir d’ici</translation>
    </message>
    <message>
        <source>Check that it is not muted, and that your system&apos;s privacy settings let Hearthside use it.</source>
        <translation>Vérifiez qu’il n’est pas coupé et que les paramètres de confidentialité de votre système autorisent Hearthside à l’utiliser.</translation>
    </message>
    <message>
        <source>No microphone was found.</source>
        <translation>Aucun microphone n’a été trouvé.</translation>
    </message>
    <message>
        <source>Plug one in or turn it on, and try again.</source>
        <translation>Branchez-en un ou activez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>The microphone could not be used.</source>
        <translation>Impossible d’utiliser le microphone.</translation>
    </message>
    <message>
        <source>Hearthside may not use the microphone yet.</source>
        <translation>Hearthside n’est pas encore autorisé à utiliser le microphone.</translation>
    </message>
    <message>
        <source>Allow it in your system&apos;s privacy settings, and try again.</source>
        <translation>Autorisez-le dans les paramètres de confidentialité de votre système, puis réessayez.</translation>
    </message>
    <message>
        <source>The recording has been moved or changed, so it cannot be played. Drop it here again to hear it: it will not be transcribed twice.</source>
        <translation>L’enregistrement a été déplacé ou modifié et ne peut donc pas être lu. Déposez-le de nouveau ici pour l’écouter&#xa0;: il ne sera pas retranscrit.</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Correct the marked line (double-click)</source>
        <translation>Corriger la ligne sélectionnée (double-clic)</translation>
    </message>
    <message>
        <source>Save the transcript</source>
        <translation>Enregistrer la transcription</translation>
    </message>
    <message>
        <source>Close the transcript (Esc)</source>
        <translation>Fermer la transcription (Échap)</translation>
    </message>
    <message>
        <source>You can correct it once it has been transcribed, or you have stopped that.</source>
        <translation>Vous pourrez corriger la transcription une fois qu’elle sera terminée ou que vous l’aurez arrêtée.</translation>
    </message>
    <message numerus="yes">
        <source>“{heard}” is in {n:,} more line(s).</source>
        <translation>
            <numerusform>«&#xa0;{heard}&#xa0;» figure dans {n:,} autre ligne.</numerusform>
            <numerusform>«&#xa0;{heard}&#xa0;» figure dans {n:,} autres lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change to “{meant}”</source>
        <translation>Remplacer par «&#xa0;{meant}&#xa0;»</translation>
    </message>
    <message>
        <source>A transcript needs at least one line.</source>
        <translation>Une transcription doit comporter au moins une ligne.</translation>
    </message>
    <message>
        <source>Corrected. Earlier replies stay as they are: type “summarize again” for a new one.</source>
        <translation>Corrigé. Les réponses précédentes restent telles quelles : tapez « résumer » pour en obtenir une nouvelle.</translation>
    </message>
    <message>
        <source>Position in the recording</source>
        <translation>Position dans l’enregistrement</translation>
    </message>
    <message>
        <source>No speakers or headphones were found.</source>
        <translation>Aucun haut-parleur ni casque n’a été trouvé.</translation>
    </message>
    <message>
        <source>The recording could not be played.</source>
        <translation>Impossible de lire l’enregistrement.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Check for updates</source>
        <translation>Rechercher des mises à jour</translation>
    </message>
    <message>
        <source>Copy support details</source>
        <translation>Copier les infos d’assistance</translation>
    </message>
    <message>
        <source>Hearthside {version}</source>
        <translation>Hearthside {version}</translation>
    </message>
    <message>
        <source>You have the latest version.</source>
        <translation>Vous disposez de la dernière version.</translation>
    </message>
    <message>
        <source>Open its page</source>
        <translation>Ouvrir sa page</translation>
    </message>
    <message>
        <source>Hearthside {version} is available.</source>
        <translation>Hearthside {version} est disponible.</translation>
    </message>
    <message>
        <source>Hearthside {version} is available. Ask your IT department for it.</source>
        <translation>Hearthside {version} est disponible. Demandez cette version à votre service informatique.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Copied. It describes this computer, and holds nothing from your chats.</source>
        <translation>Infos copiées. Elles décrivent cet ordinateur et ne contiennent rien de vos conversations.</translation>
    </message>
    <message>
        <source>Save all chats…</source>
        <translation>Sauvegarder toutes les conversations…</translation>
    </message>
    <message>
        <source>Restore from a file…</source>
        <translation>Restaurer depuis un fichier…</translation>
    </message>
    <message>
        <source>Moving to another computer</source>
        <translation>Changer d’ordinateur</translation>
    </message>
    <message>
        <source>Hearthside chats</source>
        <translation>Conversations Hearthside</translation>
    </message>
    <message>
        <source>Hearthside chats (*.zip);;All files (*)</source>
        <translation>Conversations Hearthside (*.zip);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Restore chats</source>
        <translation>Restaurer des conversations</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restauration…</translation>
    </message>
    <message numerus="yes">
        <source>{pages} ({n:,} tokens)</source>
        <translation>
            <numerusform>{pages} ({n:,} jeton)</numerusform>
            <numerusform>{pages} ({n:,} jetons)</numerusform>
        </translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claire</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Your role</source>
        <translation>Votre fonction</translation>
    </message>
    <message>
        <source>Your organization</source>
        <translation>Votre organisation</translation>
    </message>
    <message>
        <source>Run the model on</source>
        <translation>Exécuter le modèle sur</translation>
    </message>
    <message>
        <source>Whichever is faster</source>
        <translation>Le plus rapide des deux</translation>
    </message>
    <message>
        <source>The GPU</source>
        <translation>Le GPU</translation>
    </message>
    <message>
        <source>The processor</source>
        <translation>Le processeur</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Longest reply</source>
        <translation>Réponse la plus longue</translation>
    </message>
    <message>
        <source>Free an idle model</source>
        <translation>Libérer un modèle inactif</translation>
    </message>
    <message>
        <source>After 5 minutes</source>
        <translation>Après 5 minutes</translation>
    </message>
    <message>
        <source>After 30 minutes</source>
        <translation>Après 30 minutes</translation>
    </message>
    <message>
        <source>After 2 hours</source>
        <translation>Après 2 heures</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Variety (temperature)</source>
        <translation>Variété (température)</translation>
    </message>
    <message>
        <source>As the model&apos;s maker advises</source>
        <translation>Selon le créateur du modèle</translation>
    </message>
    <message>
        <source>None: always the same answer (0)</source>
        <translation>Aucune&#xa0;: toujours la même réponse (0)</translation>
    </message>
    <message>
        <source>Low (0.3)</source>
        <translation>Faible (0,3)</translation>
    </message>
    <message>
        <source>Medium (0.7)</source>
        <translation>Moyenne (0,7)</translation>
    </message>
    <message>
        <source>High (1.0)</source>
        <translation>Élevée (1,0)</translation>
    </message>
    <message>
        <source>Let the model reason before it answers, if it can (much slower)</source>
        <translation>Laisser le modèle raisonner, s’il le peut (bien plus lent)</translation>
    </message>
    <message>
        <source>Open the log folder</source>
        <translation>Ouvrir le dossier du journal</translation>
    </message>
    <message>
        <source>Instructions for every chat</source>
        <translation>Instructions pour toutes les conversations</translation>
    </message>
    <message>
        <source>Instructions for new chats</source>
        <translation>Instructions pour les nouvelles conversations</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>About you, for letters and replies (optional)</source>
        <translation>Vos informations, pour les lettres et réponses (facultatif)</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>Comme cet ordinateur</translation>
    </message>
    <message>
        <source>The language changes the next time that Hearthside starts.</source>
        <translation>La langue changera au prochain démarrage de Hearthside.</translation>
    </message>
    <message>
        <source>This translation was made by machine, and may have mistakes.</source>
        <translation>Cette traduction a été réalisée automatiquement et peut contenir des erreurs.</translation>
    </message>
    <message>
        <source>Files stay on this computer.</source>
        <translation>Les fichiers restent sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Drop for a summary</source>
        <translation>Déposez pour obtenir un résumé</translation>
    </message>
    <message>
        <source>Drop to add to this chat</source>
        <translation>Déposez pour ajouter à cette conversation</translation>
    </message>
    <message>
        <source>Hearthside cannot start</source>
        <translation>Hearthside ne peut pas démarrer</translation>
    </message>
    <message>
        <source>That chat was deleted outside this window. What you just wrote is below.</source>
        <translation>Cette conversation a été supprimée en dehors de cette fenêtre. Ce que vous venez d’écrire figure ci-dessous.</translation>
    </message>
    <message>
        <source>That chat was deleted outside this window.</source>
        <translation>Cette conversation a été supprimée en dehors de cette fenêtre.</translation>
    </message>
    <message>
        <source>Deleted “{title}”.</source>
        <translation>Conversation «&#xa0;{title}&#xa0;» supprimée.</translation>
    </message>
    <message>
        <source>Your latest changes are not saved</source>
        <translation>Vos dernières modifications ne sont pas enregistrées</translation>
    </message>
    <message>
        <source>Free some disk space first, or copy the text that you want to keep.</source>
        <translation>Libérez d’abord de l’espace disque, ou copiez le texte à conserver.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Fermer quand même</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>Enregistrer maintenant</translation>
    </message>
    <message>
        <source>Hearthside (sending to {server_host})</source>
        <translation>Hearthside (envoi vers {server_host})</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Previous 7 days</source>
        <translation>7 derniers jours</translation>
    </message>
    <message>
        <source>Previous 30 days</source>
        <translation>30 derniers jours</translation>
    </message>
    <message numerus="yes">
        <source>The latest {n} matches</source>
        <translation>
            <numerusform>Le dernier résultat</numerusform>
            <numerusform>Les {n} derniers résultats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first {n} files</source>
        <translation>
            <numerusform>Le premier fichier</numerusform>
            <numerusform>Les {n} premiers fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>In your folders</source>
        <translation>Dans vos dossiers</translation>
    </message>
    <message>
        <source>Chats</source>
        <translation>Conversations</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Plus anciennes</translation>
    </message>
    <message>
        <source>Private, until you close</source>
        <translation>Privées, jusqu’à la fermeture</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Épinglées</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>lecture</translation>
    </message>
    <message>
        <source>indexing</source>
        <translation>indexation</translation>
    </message>
    <message>
        <source>Search chats and files</source>
        <translation>Rechercher partout</translation>
    </message>
    <message>
        <source>Search chats</source>
        <translation>Rechercher une conversation</translation>
    </message>
    <message>
        <source>New chat (Ctrl+N)</source>
        <translation>Nouveau chat (Ctrl+N)</translation>
    </message>
    <message>
        <source>New private chat (Ctrl+Shift+N)</source>
        <translation>Nouveau chat privée (Ctrl+Maj+N)</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pause</translation>
    </message>
    <message>
        <source>Folders: {state}</source>
        <translation>Dossiers&#xa0;: {state}</translation>
    </message>
    <message>
        <source>No chat or file holds those words.</source>
        <translation>Aucune conversation ni aucun fichier ne contient ces mots.</translation>
    </message>
    <message>
        <source>Your chats will appear here.</source>
        <translation>Vos conversations s’afficheront ici.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Désépingler</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Enregistrer dans un fichier…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Chart of the table above</source>
        <translation>Graphique du tableau ci-dessus</translation>
    </message>
    <message>
        <source>Save with tracked changes…</source>
        <translation>Enregistrer avec suivi des modifications…</translation>
    </message>
    <message>
        <source>Swap older and newer</source>
        <translation>Inverser les versions</translation>
    </message>
    <message>
        <source>Click a cell to see where it came from.</source>
        <translation>Cliquez sur une cellule pour voir sa source.</translation>
    </message>
    <message>
        <source>Correct a cell…</source>
        <translation>Corriger une cellule…</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} marked cell(s) to check</source>
        <translation>
            <numerusform>{n:,} cellule signalée à vérifier</numerusform>
            <numerusform>{n:,} cellules signalées à vérifier</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct a cell</source>
        <translation>Corriger une cellule</translation>
    </message>
    <message>
        <source>Double-click a cell, and type what it should be.</source>
        <translation>Double-cliquez sur une cellule et tapez la bonne valeur.</translation>
    </message>
    <message>
        <source>Choose one, or type any other. Small models know few languages well: check the result.</source>
        <translation>Choisissez une langue ou tapez-en une autre. Les petits modèles en maîtrisent peu&#xa0;: vérifiez le résultat.</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Traduire en</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Traduire</translation>
    </message>
    <message>
        <source>Your prompts</source>
        <translation>Vos demandes</translation>
    </message>
    <message>
        <source>Name on the button</source>
        <translation>Nom du bouton</translation>
    </message>
    <message>
        <source>Friendlier</source>
        <translation>Plus amical</translation>
    </message>
    <message>
        <source>What to ask</source>
        <translation>Texte de la demande</translation>
    </message>
    <message>
        <source>Rewrite this in a warm, friendly tone</source>
        <translation>Réécris ce texte sur un ton chaleureux et amical</translation>
    </message>
    <message>
        <source>Apply it to each paragraph, so that none is skipped</source>
        <translation>Appliquer à chaque paragraphe, pour n’en omettre aucun</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Your own prompts</source>
        <translation>Vos demandes personnalisées</translation>
    </message>
    <message>
        <source>A prompt needs both a name and something to ask.</source>
        <translation>Une demande doit avoir un nom et un texte.</translation>
    </message>
    <message>
        <source>New prompt</source>
        <translation>Nouvelle demande</translation>
    </message>
    <message>
        <source>Proofread</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Shorten</source>
        <translation>Raccourcir</translation>
    </message>
    <message>
        <source>Make formal</source>
        <translation>Rendre formel</translation>
    </message>
    <message>
        <source>Make plain</source>
        <translation>Simplifier</translation>
    </message>
    <message>
        <source>Translate…</source>
        <translation>Traduire…</translation>
    </message>
    <message>
        <source>Save clean…</source>
        <translation>Enregistrer au propre…</translation>
    </message>
    <message>
        <source>Save in its own layout…</source>
        <translation>Enregistrer avec sa mise en page…</translation>
    </message>
    <message>
        <source>Click a change to reject it, and again to accept it.</source>
        <translation>Cliquez sur une modification pour la refuser, et de nouveau pour l’accepter.</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Tout accepter</translation>
    </message>
    <message>
        <source>Reject all</source>
        <translation>Tout refuser</translation>
    </message>
    <message numerus="yes">
        <source>{accepted:,} of {n:,} change(s) accepted</source>
        <translation>
            <numerusform>Modification acceptée&#xa0;: {accepted:,} sur {n:,}</numerusform>
            <numerusform>Modifications acceptées&#xa0;: {accepted:,} sur {n:,}</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes were found</source>
        <translation>Aucune faute n’a été trouvée</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} marked paragraph(s) to check</source>
        <translation>
            <numerusform>{n:,} paragraphe signalé à vérifier</numerusform>
            <numerusform>{n:,} paragraphes signalés à vérifier</numerusform>
        </translation>
    </message>
    <message>
        <source>Every paragraph is done</source>
        <translation>Tous les paragraphes sont traités</translation>
    </message>
    <message>
        <source>Finding the rows…</source>
        <translation>Recherche des lignes…</translation>
    </message>
    <message numerus="yes">
        <source>The {n:,} row(s) behind this answer</source>
        <translation>
            <numerusform>{n:,} ligne à l’origine de cette réponse</numerusform>
            <numerusform>Les {n:,} lignes à l’origine de cette réponse</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Court</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Long</translation>
    </message>
    <message>
        <source>As a contract</source>
        <translation>Type contrat</translation>
    </message>
    <message>
        <source>As a policy</source>
        <translation>Type règlement</translation>
    </message>
    <message>
        <source>As mail</source>
        <translation>Type e-mail</translation>
    </message>
    <message>
        <source>As minutes</source>
        <translation>Type compte rendu</translation>
    </message>
    <message>
        <source>As a report</source>
        <translation>Type rapport</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Type tableau</translation>
    </message>
    <message>
        <source>Share of the text read</source>
        <translation>Part du texte lue</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Cibler</translation>
    </message>
    <message>
        <source>I have one minute</source>
        <translation>J’ai une minute</translation>
    </message>
    <message>
        <source>Read all of it</source>
        <translation>Tout lire</translation>
    </message>
    <message>
        <source>Kind of summary, and its focus</source>
        <translation>Type de résumé et sujet ciblé</translation>
    </message>
    <message>
        <source>Picking the key passages…</source>
        <translation>Sélection des passages clés…</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Interrompu.</translation>
    </message>
    <message>
        <source>Focus on…</source>
        <translation>Cibler un sujet…</translation>
    </message>
    <message>
        <source>What matters most to you?</source>
        <translation>Qu’est-ce qui compte le plus pour vous&#xa0;?</translation>
    </message>
    <message>
        <source>For example: costs, or who has to do what</source>
        <translation>Par exemple&#xa0;: les coûts, ou qui doit faire quoi</translation>
    </message>
    <message>
        <source>Focus the summary</source>
        <translation>Cibler le résumé</translation>
    </message>
    <message>
        <source>Summarize</source>
        <translation>Résumer</translation>
    </message>
    <message>
        <source>Show the row</source>
        <translation>Afficher la ligne</translation>
    </message>
    <message numerus="yes">
        <source>Show the {n:,} row(s)</source>
        <translation>
            <numerusform>Afficher {n:,} ligne</numerusform>
            <numerusform>Afficher les {n:,} lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Share of the text done</source>
        <translation>Part du texte traitée</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Stopped at {done:.0%}</source>
        <translation>Arrêté à {done:.0%}</translation>
    </message>
    <message>
        <source>Interrupted at {done:.0%}</source>
        <translation>Interrompu à {done:.0%}</translation>
    </message>
    <message>
        <source>Copy this message</source>
        <translation>Copier ce message</translation>
    </message>
    <message>
        <source>Previous version</source>
        <translation>Version précédente</translation>
    </message>
    <message>
        <source>Next version</source>
        <translation>Version suivante</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Print this reply</source>
        <translation>Imprimer cette réponse</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Voir les coulisses</translation>
    </message>
    <message>
        <source>Took {duration} · {model}</source>
        <translation>Durée&#xa0;: {duration} · {model}</translation>
    </message>
    <message>
        <source>{decode_tok_s:.0f} tokens/s · first token {first_token_s:.1f} s · {model}</source>
        <translation>{decode_tok_s:.0f} jetons/s · premier jeton {first_token_s:.1f}&#xa0;s · {model}</translation>
    </message>
    <message>
        <source>The model no longer sees the messages above this line</source>
        <translation>Le modèle ne voit plus les messages au-dessus de cette ligne</translation>
    </message>
    <message>
        <source>The reply reached its length limit.</source>
        <translation>La réponse a atteint sa longueur maximale.</translation>
    </message>
    <message>
        <source>The model began to repeat itself, so the reply was ended.</source>
        <translation>Le modèle commençait à se répéter&#xa0;; la réponse a donc été arrêtée.</translation>
    </message>
    <message>
        <source>This reply was interrupted.</source>
        <translation>Cette réponse a été interrompue.</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>Votre message</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>Afficher moins</translation>
    </message>
    <message>
        <source>Reasoning…</source>
        <translation>Raisonnement…</translation>
    </message>
    <message numerus="yes">
        <source>Show all {n:,} characters</source>
        <translation>
            <numerusform>Afficher {n:,} caractère</numerusform>
            <numerusform>Afficher les {n:,} caractères</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show all {n:,} words</source>
        <translation>
            <numerusform>Afficher {n:,} mot</numerusform>
            <numerusform>Afficher les {n:,} mots</numerusform>
        </translation>
    </message>
    <message>
        <source>No answer was written.</source>
        <translation>Aucune réponse n’a été rédigée.</translation>
    </message>
    <message>
        <source>The model gave an empty answer.</source>
        <translation>Le modèle a donné une réponse vide.</translation>
    </message>
    <message>
        <source>Read all of it (about {duration})</source>
        <translation>Tout lire (environ {duration})</translation>
    </message>
    <message>
        <source>Add it to this chat</source>
        <translation>Ajouter à cette conversation</translation>
    </message>
    <message>
        <source>Answer from general knowledge</source>
        <translation>Répondre d’après les connaissances générales</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Sélectionner tout</translation>
    </message>
    <message>
        <source>Copy this block</source>
        <translation>Copier ce bloc</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>{caption}, continued</source>
        <translation>{caption} (suite)</translation>
    </message>
    <message>
        <source>Open this link?</source>
        <translation>Ouvrir ce lien&#xa0;?</translation>
    </message>
    <message>
        <source>{address}

The model wrote this address, so it may be wrong.</source>
        <translation>{address}

Cette adresse a été écrite par le modèle et peut donc être erronée.</translation>
    </message>
    <message>
        <source>Open link</source>
        <translation>Ouvrir le lien</translation>
    </message>
    <message>
        <source>Hearthside opens only web and email links</source>
        <translation>Hearthside n’ouvre que les liens web et e-mail</translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation>Copier l’adresse</translation>
    </message>
    <message>
        <source>Go to the latest</source>
        <translation>Aller au dernier message</translation>
    </message>
</context>
</TS>
