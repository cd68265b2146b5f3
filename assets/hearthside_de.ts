<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name></name>
    <message>
        <source>Your organization lists this server.</source>
        <translation>Dieser Server ist von Ihrer Organisation eingetragen.</translation>
    </message>
    <message>
        <source>Its key is forgotten. Choose another model to stop using it.</source>
        <translation>Sein Schlüssel wurde gelöscht. Wählen Sie ein anderes Modell, um ihn nicht mehr zu verwenden.</translation>
    </message>
    <message numerus="yes">
        <source>Restored {n:,} chat(s).</source>
        <translation>
            <numerusform>{n:,} Chat wiederhergestellt.</numerusform>
            <numerusform>{n:,} Chats wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Already here: {n:,}.</source>
        <translation>
            <numerusform>Bereits vorhanden: {n:,}.</numerusform>
            <numerusform>Bereits vorhanden: {n:,}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Damaged, and so missing or incomplete: {titles}.</source>
        <translation>Beschädigt und daher fehlend oder unvollständig: {titles}.</translation>
    </message>
    <message>
        <source>The file is damaged, so some chats may be missing.</source>
        <translation>Die Datei ist beschädigt, daher fehlen möglicherweise einige Chats.</translation>
    </message>
    <message>
        <source>Try again later, or ask your IT department.</source>
        <translation>Versuchen Sie es später erneut, oder wenden Sie sich an Ihre IT-Abteilung.</translation>
    </message>
    <message>
        <source>The update server&apos;s answer does not name a version.</source>
        <translation>Die Antwort des Updateservers nennt keine Version.</translation>
    </message>
    <message>
        <source>Sign in to the network if it needs that, or ask your IT department.</source>
        <translation>Melden Sie sich beim Netzwerk an, falls nötig, oder wenden Sie sich an Ihre IT-Abteilung.</translation>
    </message>
    <message>
        <source>The dictation</source>
        <translation>Das Diktat</translation>
    </message>
    <message>
        <source>[could not be made out]</source>
        <translation>[unverständlich]</translation>
    </message>
    <message>
        <source>This chat&apos;s copy of a document is gone.</source>
        <translation>Die Kopie eines Dokuments in diesem Chat ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>Add the file again.</source>
        <translation>Fügen Sie die Datei erneut hinzu.</translation>
    </message>
    <message>
        <source>Could not read this chat&apos;s copy of a document</source>
        <translation>Die Kopie eines Dokuments in diesem Chat konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>Only {most_files} files can be read at once, so {name} and any after it were left out.</source>
        <translation>Es können nur {most_files} Dateien auf einmal gelesen werden. {name} und alle folgenden wurden daher ausgelassen.</translation>
    </message>
    <message>
        <source>Add those separately.</source>
        <translation>Fügen Sie diese separat hinzu.</translation>
    </message>
    <message>
        <source>The folder {name} has no files.</source>
        <translation>Der Ordner {name} enthält keine Dateien.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The folder {name} could not be opened: {reason}.</source>
        <translation>Der Ordner {name} konnte nicht geöffnet werden: {reason}.</translation>
    </message>
    <message>
        <source>Check that you may use it.</source>
        <translation>Prüfen Sie, ob Sie darauf zugreifen dürfen.</translation>
    </message>
    <message>
        <source>{name} is a link or a device.</source>
        <translation>{name} ist eine Verknüpfung oder ein Gerät.</translation>
    </message>
    <message>
        <source>Add what it leads to.</source>
        <translation>Fügen Sie das Ziel der Verknüpfung hinzu.</translation>
    </message>
    <message>
        <source>This chat has no copy of {name} as it was.</source>
        <translation>Dieser Chat hat keine Kopie von {name} im ursprünglichen Zustand.</translation>
    </message>
    <message>
        <source>Add the file again and repeat the job, or save the result as text.</source>
        <translation>Fügen Sie die Datei erneut hinzu und wiederholen Sie den Vorgang, oder speichern Sie das Ergebnis als Text.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Could not read {name}</source>
        <translation>{name} konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>{name} has been moved or changed.</source>
        <translation>{name} wurde verschoben oder geändert.</translation>
    </message>
    <message>
        <source>Drop it here again, and it will go on from where it stopped.</source>
        <translation>Legen Sie die Datei erneut hier ab. Dann geht es an derselben Stelle weiter.</translation>
    </message>
    <message>
        <source>To transcribe {name} on this computer, Hearthside needs the speech model {model}: a download of {size}, once. These {length} of sound will then take about {time}.</source>
        <translation>Um {name} auf diesem Computer zu transkribieren, benötigt Hearthside das Spracherkennungsmodell {model}: ein einmaliger Download von {size}. Für diese {length} Ton braucht es dann etwa {time}.</translation>
    </message>
    <message>
        <source>Add it again when you want that.</source>
        <translation>Fügen Sie die Aufnahme erneut hinzu, wenn Sie das möchten.</translation>
    </message>
    <message>
        <source>Transcribing: {done} of {length}, {time} left</source>
        <translation>Wird transkribiert: {done} von {length}, noch {time}</translation>
    </message>
    <message>
        <source>It is too large to keep a copy of, so it is played from where it is.</source>
        <translation>Die Aufnahme ist zu groß für eine Kopie und wird daher von ihrem Speicherort abgespielt.</translation>
    </message>
    <message>
        <source>No words could be made out in {name}.</source>
        <translation>In {name} waren keine Wörter zu verstehen.</translation>
    </message>
    <message>
        <source>No speech was heard in {name}, only music or noise.</source>
        <translation>In {name} war keine Sprache zu hören, nur Musik oder Geräusche.</translation>
    </message>
    <message>
        <source>No speech was heard in {name}.</source>
        <translation>In {name} war keine Sprache zu hören.</translation>
    </message>
    <message>
        <source>Play it, and check that it is the right file.</source>
        <translation>Spielen Sie die Datei ab, und prüfen Sie, ob es die richtige ist.</translation>
    </message>
    <message>
        <source>Many files in {folders} have just changed.</source>
        <translation>Viele Dateien in {folders} wurden gerade geändert.</translation>
    </message>
    <message>
        <source>Ask again when they have been read.</source>
        <translation>Fragen Sie erneut, wenn sie gelesen sind.</translation>
    </message>
    <message>
        <source>I found no answer to this in {folders}.</source>
        <translation>Ich habe dazu in {folders} keine Antwort gefunden.</translation>
    </message>
    <message>
        <source>That needs the whole of {name}. Add it to this chat, and I will start.</source>
        <translation>Dafür brauche ich {name} vollständig. Fügen Sie die Datei diesem Chat hinzu, dann fange ich an.</translation>
    </message>
    <message>
        <source>Its files are as they were on {moment}.</source>
        <translation>Seine Dateien haben den Stand vom {moment}.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s) in {name} are not read yet.</source>
        <translation>
            <numerusform>{n:,} Datei in {name} ist noch nicht gelesen.</numerusform>
            <numerusform>{n:,} Dateien in {name} sind noch nicht gelesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s) in {name} could be searched only by their words so far.</source>
        <translation>
            <numerusform>{n:,} Datei in {name} konnte bisher nur nach ihrem Wortlaut durchsucht werden.</numerusform>
            <numerusform>{n:,} Dateien in {name} konnten bisher nur nach ihrem Wortlaut durchsucht werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s) in {name} could not be read in full; Folders lists them.</source>
        <translation>
            <numerusform>{n:,} Datei in {name} konnte nicht vollständig gelesen werden; sie ist unter „Ordner“ aufgeführt.</numerusform>
            <numerusform>{n:,} Dateien in {name} konnten nicht vollständig gelesen werden; sie sind unter „Ordner“ aufgeführt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the {n:,} nearest file(s) were looked at, so this is no complete list or total. For that, drop the files on a chat and ask for a table.</source>
        <translation>
            <numerusform>Nur die passendste Datei wurde berücksichtigt, daher ist dies keine vollständige Liste oder Summe. Legen Sie dafür die Dateien in einem Chat ab, und bitten Sie um eine Tabelle.</numerusform>
            <numerusform>Nur die {n:,} passendsten Dateien wurden berücksichtigt, daher ist dies keine vollständige Liste oder Summe. Legen Sie dafür die Dateien in einem Chat ab, und bitten Sie um eine Tabelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is signed {name}, to whom the last message was sent. You can give your name in Settings.</source>
        <translation>Unterschrieben ist mit {name}, da die letzte Nachricht an diese Person ging. Sie können Ihren Namen in den Einstellungen angeben.</translation>
    </message>
    <message>
        <source>This takes it that you write for {name}. You can give your organization in Settings.</source>
        <translation>Hier wird angenommen, dass Sie für {name} schreiben. Sie können Ihre Organisation in den Einstellungen angeben.</translation>
    </message>
    <message>
        <source>No document has been given in this chat, so I cannot know what it says. Drop the file here, and ask again.</source>
        <translation>In diesem Chat wurde kein Dokument hinzugefügt, daher kann ich nicht wissen, was darin steht. Legen Sie die Datei hier ab, und fragen Sie erneut.</translation>
    </message>
    <message>
        <source>This was not checked against your files.</source>
        <translation>Dies wurde nicht mit Ihren Dateien abgeglichen.</translation>
    </message>
    <message>
        <source>This is the model’s guess. Nothing in your files was found to support it.</source>
        <translation>Dies ist eine Vermutung des Modells. In Ihren Dateien wurde kein Beleg dafür gefunden.</translation>
    </message>
    <message>
        <source>The model wrote nothing that could be used. Tell it what to say, as in “reply saying that…”.</source>
        <translation>Das Modell hat nichts Brauchbares geschrieben. Sagen Sie ihm, was es schreiben soll, etwa „reply saying that…“.</translation>
    </message>
    <message>
        <source>The model may have added or changed something, so read it before you use it.</source>
        <translation>Das Modell hat möglicherweise etwas hinzugefügt oder geändert. Lesen Sie den Text, bevor Sie ihn verwenden.</translation>
    </message>
    <message>
        <source>Hearthside cannot tell a recording&apos;s speakers apart. Listen to this to hear who said it:</source>
        <translation>Hearthside kann die Sprecher einer Aufnahme nicht unterscheiden. Hören Sie sich an, wer es gesagt hat:</translation>
    </message>
    <message>
        <source>I could not word a sure answer, so here is what the text says:</source>
        <translation>Ich konnte keine sichere Antwort formulieren. Das steht im Text:</translation>
    </message>
    <message>
        <source>A later message has changed this. Here it is, and then what was said before:</source>
        <translation>Eine spätere Nachricht hat dies geändert. Hier ist sie, gefolgt von dem, was zuvor gesagt wurde:</translation>
    </message>
    <message>
        <source>Hearthside cannot tell a recording&apos;s speakers apart, so the model may have guessed who said or will do something. Check each name.</source>
        <translation>Hearthside kann die Sprecher einer Aufnahme nicht unterscheiden. Das Modell hat daher möglicherweise geraten, wer etwas gesagt hat oder tun wird. Prüfen Sie jeden Namen.</translation>
    </message>
    <message>
        <source>This was changed as they talked. Here is what was said:</source>
        <translation>Dies wurde im Laufe des Gesprächs geändert. Folgendes wurde gesagt:</translation>
    </message>
    <message>
        <source>The model only copied the text, so its reply is left out. Try asking for one thing at a time. These passages come nearest:</source>
        <translation>Das Modell hat den Text nur abgeschrieben, daher wird seine Antwort weggelassen. Fragen Sie jeweils nur nach einer Sache. Diese Textstellen passen am besten:</translation>
    </message>
    <message>
        <source>I can read only the words in a picture, not its bars, lines or shapes, and the words do not answer this. Look at the picture itself, or add the figures behind it.</source>
        <translation>Ich kann in einem Bild nur die Wörter lesen, nicht die Balken, Linien oder Formen, und die Wörter beantworten dies nicht. Sehen Sie sich das Bild selbst an, oder fügen Sie die zugrunde liegenden Zahlen hinzu.</translation>
    </message>
    <message>
        <source>the {count} files</source>
        <translation>den {count} Dateien</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>der Datei</translation>
    </message>
    <message>
        <source>I found no answer to this in {where}. Try other words.</source>
        <translation>Ich habe dazu in {where} keine Antwort gefunden. Versuchen Sie es mit anderen Worten.</translation>
    </message>
    <message>
        <source>I found no answer to this in {where}. These passages come nearest:</source>
        <translation>Ich habe dazu in {where} keine Antwort gefunden. Diese Textstellen passen am besten:</translation>
    </message>
    <message>
        <source>I found no sure answer to this in {where}, so it may not be there. See whether the nearest passages tell you:</source>
        <translation>Ich habe dazu in {where} keine sichere Antwort gefunden; vielleicht steht sie dort nicht. Sehen Sie nach, ob die passendsten Textstellen weiterhelfen:</translation>
    </message>
    <message>
        <source>The check could not confirm “{statement}” Compare it with the quote.</source>
        <translation>Die Prüfung konnte dies nicht bestätigen: „{statement}“ Vergleichen Sie es mit dem Zitat.</translation>
    </message>
    <message>
        <source>No one passage says “{statement}” It is pieced together from several, so compare it with the quotes.</source>
        <translation>Keine einzelne Textstelle sagt: „{statement}“ Dies ist aus mehreren zusammengesetzt. Vergleichen Sie es daher mit den Zitaten.</translation>
    </message>
    <message>
        <source>A later message changes this: “{later}”</source>
        <translation>Eine spätere Nachricht ändert dies: „{later}“</translation>
    </message>
    <message>
        <source>A later message may have changed {details}.</source>
        <translation>Eine spätere Nachricht hat {details} möglicherweise geändert.</translation>
    </message>
    <message>
        <source>The model left out {details}, which you asked for.</source>
        <translation>Das Modell hat {details} weggelassen, obwohl Sie darum gebeten hatten.</translation>
    </message>
    <message>
        <source>The model added words of its own: {words}. Check them.</source>
        <translation>Das Modell hat eigene Wörter hinzugefügt: {words}. Prüfen Sie diese.</translation>
    </message>
    <message>
        <source>Only the first {count} statements were checked.</source>
        <translation>Nur die ersten {count} Aussagen wurden geprüft.</translation>
    </message>
    <message>
        <source>Check these figures, which are not in what the model read: {details}.</source>
        <translation>Prüfen Sie diese Zahlen, die nicht in dem vom Modell gelesenen Text stehen: {details}.</translation>
    </message>
    <message>
        <source>The search went by keywords alone, since the model that finds by meaning is not here.</source>
        <translation>Es wurde nur nach Stichwörtern gesucht, da das Modell für die Suche nach Bedeutung fehlt.</translation>
    </message>
    <message>
        <source>Part of the text is still being indexed, and was searched by keywords alone.</source>
        <translation>Ein Teil des Textes wird noch indiziert und wurde nur nach Stichwörtern durchsucht.</translation>
    </message>
    <message numerus="yes">
        <source>After a file’s first {n:,} words, the search went by keywords alone.</source>
        <translation>
            <numerusform>Nach dem ersten Wort einer Datei wurde nur nach Stichwörtern gesucht.</numerusform>
            <numerusform>Nach den ersten {n:,} Wörtern einer Datei wurde nur nach Stichwörtern gesucht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not read: {gap} ({n:,} other part(s) too.)</source>
        <translation>
            <numerusform>Nicht gelesen: {gap} (Außerdem {n:,} weiterer Teil.)</numerusform>
            <numerusform>Nicht gelesen: {gap} (Außerdem {n:,} weitere Teile.)</numerusform>
        </translation>
    </message>
    <message>
        <source>Not read: {gap}</source>
        <translation>Nicht gelesen: {gap}</translation>
    </message>
    <message>
        <source>The model read only part of {name}.</source>
        <translation>Das Modell hat nur einen Teil von {name} gelesen.</translation>
    </message>
    <message>
        <source>The model read only parts of the nearest files.</source>
        <translation>Das Modell hat nur Teile der passendsten Dateien gelesen.</translation>
    </message>
    <message>
        <source>The model read only parts of the {count} files.</source>
        <translation>Das Modell hat nur Teile der {count} Dateien gelesen.</translation>
    </message>
    <message>
        <source>This may not be the total. The text says “{words}”.</source>
        <translation>Das ist vielleicht nicht die Gesamtsumme. Im Text steht „{words}“.</translation>
    </message>
    <message>
        <source>The model&apos;s context is too small to hold a passage.</source>
        <translation>Der Kontext des Modells ist zu klein für eine Textstelle.</translation>
    </message>
    <message>
        <source>Choose a larger context.</source>
        <translation>Wählen Sie einen größeren Kontext.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more statement(s) could not be confirmed.</source>
        <translation>
            <numerusform>{n:,} weitere Aussage konnte nicht bestätigt werden.</numerusform>
            <numerusform>{n:,} weitere Aussagen konnten nicht bestätigt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} does not mention {date}.</source>
        <translation>In {name} wird {date} nicht erwähnt.</translation>
    </message>
    <message>
        <source>{name} may be out of date, going by its name.</source>
        <translation>{name} ist dem Namen nach vielleicht veraltet.</translation>
    </message>
    <message>
        <source>{name} may have changed this: “{words}”</source>
        <translation>{name} hat dies möglicherweise geändert: „{words}“</translation>
    </message>
    <message>
        <source>{name} speaks of this too: “{words}” If you mean that file, name it.</source>
        <translation>Auch in {name} steht etwas dazu: „{words}“ Wenn Sie diese Datei meinen, nennen Sie sie.</translation>
    </message>
    <message>
        <source>An older edition, {name}, was left out.</source>
        <translation>Eine ältere Fassung, {name}, wurde ausgelassen.</translation>
    </message>
    <message>
        <source>No file was found for “{words}”. Check that the one quoted is right.</source>
        <translation>Zu „{words}“ wurde keine Datei gefunden. Prüfen Sie, ob die zitierte die richtige ist.</translation>
    </message>
    <message>
        <source>None of the files mentions “{name}”. Check it, or leave it out.</source>
        <translation>Keine der Dateien erwähnt „{name}“. Prüfen Sie die Angabe, oder lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>No file that was read in {folders} mentions “{name}”. Check it, or leave it out.</source>
        <translation>Keine der in {folders} gelesenen Dateien erwähnt „{name}“. Prüfen Sie die Angabe, oder lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>The calculator was not used, and the model&apos;s own sums are often wrong. To be sure, type the sum itself, such as 950 * 12 / 52.</source>
        <translation>Der Rechner wurde nicht verwendet, und das Modell verrechnet sich oft. Geben Sie zur Sicherheit die Rechnung selbst ein, etwa 950 * 12 / 52.</translation>
    </message>
    <message>
        <source>{result} is wrong, and its sum has figures with no source</source>
        <translation>{result} ist falsch, und die Rechnung enthält Zahlen ohne Quelle</translation>
    </message>
    <message>
        <source>the rows add up to {right}, not {wrong}</source>
        <translation>die Zeilen ergeben {right}, nicht {wrong}</translation>
    </message>
    <message>
        <source>Changed or removed since this chat quoted it: {names}. Ask again for today&apos;s answer.</source>
        <translation>Geändert oder entfernt, seit dieser Chat daraus zitiert hat: {names}. Fragen Sie für eine aktuelle Antwort erneut.</translation>
    </message>
    <message>
        <source>This chat&apos;s instructions are too long: they leave the model no room for your message.</source>
        <translation>Die Anweisungen dieses Chats sind zu lang: Sie lassen dem Modell keinen Platz für Ihre Nachricht.</translation>
    </message>
    <message>
        <source>Shorten the instructions, or choose a larger context.</source>
        <translation>Kürzen Sie die Anweisungen, oder wählen Sie einen größeren Kontext.</translation>
    </message>
    <message>
        <source>This message is too long for the model: it is {pages} ({size:,} tokens), and there is room for {room_pages} ({room:,} tokens).</source>
        <translation>Diese Nachricht ist zu lang für das Modell: Sie umfasst {pages} ({size:,} Token), Platz ist für {room_pages} ({room:,} Token).</translation>
    </message>
    <message>
        <source>Add it as a document, or shorten it.</source>
        <translation>Fügen Sie sie als Dokument hinzu, oder kürzen Sie sie.</translation>
    </message>
    <message>
        <source>Nothing was sent. Add it as a document, or choose a larger context.</source>
        <translation>Es wurde nichts gesendet. Fügen Sie die Nachricht als Dokument hinzu, oder wählen Sie einen größeren Kontext.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Saving as {target} would replace the original.</source>
        <translation>Das Speichern als {target} würde das Original ersetzen.</translation>
    </message>
    <message>
        <source>Choose another name, or add --overwrite if that is what you want.</source>
        <translation>Wählen Sie einen anderen Namen, oder fügen Sie --overwrite hinzu, wenn Sie das möchten.</translation>
    </message>
    <message>
        <source>This cannot be saved as “{name}”.</source>
        <translation>Dies kann nicht als „{name}“ gespeichert werden.</translation>
    </message>
    <message>
        <source>Choose a name that ends in {extensions} or {last_extension}.</source>
        <translation>Wählen Sie einen Namen, der auf {extensions} oder {last_extension} endet.</translation>
    </message>
    <message>
        <source>Could not save {target}: there is no such folder.</source>
        <translation>{target} konnte nicht gespeichert werden: Der Ordner ist nicht vorhanden.</translation>
    </message>
    <message>
        <source>Choose a folder that exists.</source>
        <translation>Wählen Sie einen vorhandenen Ordner.</translation>
    </message>
    <message>
        <source>Could not save {target}</source>
        <translation>{target} konnte nicht gespeichert werden</translation>
    </message>
    <message>
        <source>The name “{name}” is too long for a file.</source>
        <translation>Der Name „{name}“ ist zu lang für eine Datei.</translation>
    </message>
    <message>
        <source>Choose a shorter name.</source>
        <translation>Wählen Sie einen kürzeren Namen.</translation>
    </message>
    <message>
        <source>{target} is a folder.</source>
        <translation>{target} ist ein Ordner.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no table to save.</source>
        <translation>Es gibt keine Tabelle zum Speichern.</translation>
    </message>
    <message>
        <source>Choose another kind of file.</source>
        <translation>Wählen Sie einen anderen Dateityp.</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>This table is more than Excel can hold.</source>
        <translation>Diese Tabelle ist zu groß für Excel.</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>Speichern Sie sie als CSV.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Assistent</translation>
    </message>
    <message>
        <source>You (unfinished)</source>
        <translation>Sie (unvollständig)</translation>
    </message>
    <message>
        <source>Assistant (unfinished)</source>
        <translation>Assistent (unvollständig)</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anweisungen</translation>
    </message>
    <message>
        <source>Attached: {names}</source>
        <translation>Angefügt: {names}</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>[music or noise]</source>
        <translation>[Musik oder Geräusche]</translation>
    </message>
    <message>
        <source>Not read: {names}. {reason}</source>
        <translation>Nicht gelesen: {names}. {reason}</translation>
    </message>
    <message>
        <source>Transcribed by computer.</source>
        <translation>Automatisch transkribiert.</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Modell wird geladen</translation>
    </message>
    <message numerus="yes">
        <source>Reading {n:,} token(s)</source>
        <translation>
            <numerusform>{n:,} Token lesen</numerusform>
            <numerusform>{n:,} Token lesen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Nachdenken</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Waiting for other work</source>
        <translation>Warten auf andere Vorgänge</translation>
    </message>
    <message>
        <source>This was quick. There is nothing to change.</source>
        <translation>Das ging schnell. Es gibt nichts zu ändern.</translation>
    </message>
    <message>
        <source>Choose a smaller model, under Models.</source>
        <translation>Wählen Sie unter „Modelle“ ein kleineres Modell.</translation>
    </message>
    <message>
        <source>Keep the model ready: in Settings, under Advanced, free an idle model later.</source>
        <translation>Halten Sie das Modell bereit: Wählen Sie in den Einstellungen unter „Erweitert“ bei „Ungenutztes Modell freigeben“ eine längere Zeit.</translation>
    </message>
    <message>
        <source>Let other replies finish first, and close programs that keep the computer busy.</source>
        <translation>Warten Sie, bis andere Antworten fertig sind, und schließen Sie Programme, die den Computer auslasten.</translation>
    </message>
    <message>
        <source>Turn reasoning off, in Settings under Advanced.</source>
        <translation>Schalten Sie das Nachdenken in den Einstellungen unter „Erweitert“ aus.</translation>
    </message>
    <message>
        <source>Ask your next questions in this chat, where what was read is used again.</source>
        <translation>Stellen Sie Ihre nächsten Fragen in diesem Chat. Hier wird das Gelesene wiederverwendet.</translation>
    </message>
    <message>
        <source>Give it less to read: start a new chat, or paste only the part that matters.</source>
        <translation>Geben Sie ihm weniger zu lesen: Beginnen Sie einen neuen Chat, oder fügen Sie nur den wichtigen Teil ein.</translation>
    </message>
    <message>
        <source>Ask for a shorter answer, for example “in three sentences”.</source>
        <translation>Bitten Sie um eine kürzere Antwort, zum Beispiel „in drei Sätzen“.</translation>
    </message>
    <message>
        <source>Can it be ended early?</source>
        <translation>Ist er vorzeitig kündbar?</translation>
    </message>
    <message>
        <source>When is payment due?</source>
        <translation>Wann ist die Zahlung fällig?</translation>
    </message>
    <message>
        <source>Draft a letter…</source>
        <translation>Brief entwerfen…</translation>
    </message>
    <message>
        <source>Who does it apply to?</source>
        <translation>Für wen gilt das?</translation>
    </message>
    <message>
        <source>Make a checklist</source>
        <translation>Checkliste erstellen</translation>
    </message>
    <message>
        <source>Draft a reply</source>
        <translation>Antwort entwerfen</translation>
    </message>
    <message>
        <source>Reply, saying that…</source>
        <translation>Antworten, dass…</translation>
    </message>
    <message>
        <source>When is the next meeting?</source>
        <translation>Wann ist die nächste Besprechung?</translation>
    </message>
    <message>
        <source>What was said about…</source>
        <translation>Was wurde gesagt über…</translation>
    </message>
    <message>
        <source>What is the main finding?</source>
        <translation>Was ist das Hauptergebnis?</translation>
    </message>
    <message>
        <source>Draft a covering email</source>
        <translation>Begleit-E-Mail entwerfen</translation>
    </message>
    <message>
        <source>Is anything asked of me?</source>
        <translation>Muss ich etwas tun?</translation>
    </message>
    <message>
        <source>What does it say about…</source>
        <translation>Was steht darin über…</translation>
    </message>
    <message>
        <source>Make a table of supplier, date and total</source>
        <translation>Tabelle mit Lieferant, Datum und Summe</translation>
    </message>
    <message>
        <source>Make a table of…</source>
        <translation>Tabelle erstellen mit…</translation>
    </message>
    <message>
        <source>What changed?</source>
        <translation>Was hat sich geändert?</translation>
    </message>
    <message>
        <source>Proofread it</source>
        <translation>Korrekturlesen</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>Warning:</source>
        <translation>Warnung:</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Calculator, on a sum that the model set up</source>
        <translation>Rechner, mit einer vom Modell aufgestellten Rechnung</translation>
    </message>
    <message>
        <source>The calculator corrects this reply</source>
        <translation>Der Rechner korrigiert diese Antwort</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Not yet checked against the text</source>
        <translation>Noch nicht mit dem Text abgeglichen</translation>
    </message>
    <message>
        <source>See</source>
        <comment>a label in front of a list of citations</comment>
        <translation>Siehe</translation>
    </message>
    <message>
        <source>This reply has outgrown the model&apos;s memory, so the model sees only its later part as it goes on.</source>
        <translation>Diese Antwort übersteigt das Gedächtnis des Modells. Es sieht beim Weiterschreiben daher nur noch ihren späteren Teil.</translation>
    </message>
    <message>
        <source>There is no chat with the id “{chat_id}”.</source>
        <translation>Es gibt keinen Chat mit der ID „{chat_id}“.</translation>
    </message>
    <message>
        <source>Run “hearthside chats list” to see the ids.</source>
        <translation>Führen Sie „hearthside chats list“ aus, um die IDs zu sehen.</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>Die Nachricht ist leer.</translation>
    </message>
    <message>
        <source>Type a question, then send it.</source>
        <translation>Geben Sie eine Frage ein, und senden Sie sie dann.</translation>
    </message>
    <message>
        <source>It is still being worked on.</source>
        <translation>Daran wird noch gearbeitet.</translation>
    </message>
    <message>
        <source>Wait for it, or stop it.</source>
        <translation>Warten Sie, oder stoppen Sie den Vorgang.</translation>
    </message>
    <message>
        <source>A reply is still being written here.</source>
        <translation>Hier wird noch eine Antwort geschrieben.</translation>
    </message>
    <message>
        <source>This may well be wrong. It rests on a chart or a drawing ({files}), of which only the words were read, not the bars, lines or shapes. Look at it yourself.</source>
        <translation>Das kann durchaus falsch sein. Es beruht auf einem Diagramm oder einer Zeichnung ({files}), wovon nur die Wörter gelesen wurden, nicht die Balken, Linien oder Formen. Sehen Sie selbst nach.</translation>
    </message>
    <message>
        <source>This rests on a picture ({files}). Only its words were read, and some may be misread.</source>
        <translation>Dies beruht auf einem Bild ({files}). Nur die Wörter darin wurden gelesen, manche möglicherweise falsch.</translation>
    </message>
    <message>
        <source>Some of this was hard to hear, and may be wrong. Listen at {times}.</source>
        <translation>Einiges war schwer verständlich und kann falsch sein. Hören Sie bei {times} nach.</translation>
    </message>
    <message>
        <source>Names and figures may have been misheard. Click a time to listen.</source>
        <translation>Namen und Zahlen wurden möglicherweise falsch verstanden. Klicken Sie zum Anhören auf eine Zeitangabe.</translation>
    </message>
    <message numerus="yes">
        <source>{name} and {n:,} other file(s)</source>
        <translation>
            <numerusform>{name} und {n:,} weitere Datei</numerusform>
            <numerusform>{name} und {n:,} weitere Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>A paragraph does not fit in the context.</source>
        <translation>Ein Absatz passt nicht in den Kontext.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>This will take {time_left}</source>
        <translation>Das dauert {time_left}</translation>
    </message>
    <message>
        <source>{done:.0%} done, {time_left} left</source>
        <translation>{done:.0%} erledigt, noch {time_left}</translation>
    </message>
    <message>
        <source>The result is ready.</source>
        <translation>Das Ergebnis ist fertig.</translation>
    </message>
    <message>
        <source>Unfinished. The rest is missing.</source>
        <translation>Unvollständig. Der Rest fehlt.</translation>
    </message>
    <message numerus="yes">
        <source>{named} and {n:,} more</source>
        <translation>
            <numerusform>{named} und {n:,} weitere Stelle</numerusform>
            <numerusform>{named} und {n:,} weitere Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>January</source>
        <translation>Januar</translation>
    </message>
    <message>
        <source>February</source>
        <translation>Februar</translation>
    </message>
    <message>
        <source>March</source>
        <translation>März</translation>
    </message>
    <message>
        <source>April</source>
        <translation>April</translation>
    </message>
    <message>
        <source>May</source>
        <translation>Mai</translation>
    </message>
    <message>
        <source>June</source>
        <translation>Juni</translation>
    </message>
    <message>
        <source>July</source>
        <translation>Juli</translation>
    </message>
    <message>
        <source>August</source>
        <translation>August</translation>
    </message>
    <message>
        <source>September</source>
        <translation>September</translation>
    </message>
    <message>
        <source>October</source>
        <translation>Oktober</translation>
    </message>
    <message>
        <source>November</source>
        <translation>November</translation>
    </message>
    <message>
        <source>December</source>
        <translation>Dezember</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>Montag</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>Dienstag</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>Mittwoch</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>Donnerstag</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>Freitag</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>Samstag</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>Sonntag</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{day}. {month} {year}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} {year}</translation>
    </message>
    <message>
        <source>This is more than the model on {host} can hold at once.</source>
        <translation>Das ist mehr, als das Modell auf {host} auf einmal aufnehmen kann.</translation>
    </message>
    <message>
        <source>Start a new chat, or choose a smaller context in Settings.</source>
        <translation>Beginnen Sie einen neuen Chat, oder wählen Sie in den Einstellungen einen kleineren Kontext.</translation>
    </message>
    <message>
        <source>{failure}: the disk is full.</source>
        <translation>{failure}: Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>Free some space, then try again.</source>
        <translation>Geben Sie Speicherplatz frei, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Check that the place exists and that you may use it, then try again.</source>
        <translation>Prüfen Sie, ob der Speicherort vorhanden ist und Sie darauf zugreifen dürfen, und versuchen Sie es erneut.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} chat(s)</source>
        <translation>
            <numerusform>{n:,} Chat</numerusform>
            <numerusform>{n:,} Chats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} core(s)</source>
        <translation>
            <numerusform>{n:,} Kern</numerusform>
            <numerusform>{n:,} Kerne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s)</source>
        <translation>
            <numerusform>{n:,} Datei</numerusform>
            <numerusform>{n:,} Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more file(s)</source>
        <translation>
            <numerusform>{n:,} weitere Datei</numerusform>
            <numerusform>{n:,} weitere Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} page(s)</source>
        <translation>
            <numerusform>{n:,} Seite</numerusform>
            <numerusform>{n:,} Seiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} slide(s)</source>
        <translation>
            <numerusform>{n:,} Folie</numerusform>
            <numerusform>{n:,} Folien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} user(s)</source>
        <translation>
            <numerusform>{n:,} Person</numerusform>
            <numerusform>{n:,} Personen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} word(s)</source>
        <translation>
            <numerusform>{n:,} Wort</numerusform>
            <numerusform>{n:,} Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>{byte_count:.1f} GB</source>
        <translation>{byte_count:.1f} GB</translation>
    </message>
    <message>
        <source>{byte_count:.0f} MB</source>
        <translation>{byte_count:.0f} MB</translation>
    </message>
    <message>
        <source>{byte_count:.0f} kB</source>
        <translation>{byte_count:.0f} kB</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>{seconds} min</source>
        <translation>{seconds} min</translation>
    </message>
    <message>
        <source>{seconds:.1f} h</source>
        <translation>{seconds:.1f} h</translation>
    </message>
    <message>
        <source>about {duration}</source>
        <translation>etwa {duration}</translation>
    </message>
    <message>
        <source>at a first guess {duration}</source>
        <translation>grob geschätzt {duration}</translation>
    </message>
    <message>
        <source>less than half a page</source>
        <translation>weniger als eine halbe Seite</translation>
    </message>
    <message>
        <source>about half a page</source>
        <translation>etwa eine halbe Seite</translation>
    </message>
    <message>
        <source>about 1 page</source>
        <translation>etwa 1 Seite</translation>
    </message>
    <message>
        <source>about {count:,} pages</source>
        <translation>etwa {count:,} Seiten</translation>
    </message>
    <message numerus="yes">
        <source>Reading {done:,} of {n:,} tokens</source>
        <translation>
            <numerusform>{done:,} von {n:,} Token gelesen</numerusform>
            <numerusform>{done:,} von {n:,} Token gelesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading {done:,} of {n:,} tokens, about {left} left</source>
        <translation>
            <numerusform>{done:,} von {n:,} Token gelesen, noch etwa {left}</numerusform>
            <numerusform>{done:,} von {n:,} Token gelesen, noch etwa {left}</numerusform>
        </translation>
    </message>
    <message>
        <source>Faster than you can read</source>
        <translation>Schneller als Sie lesen</translation>
    </message>
    <message>
        <source>Feels like conversation</source>
        <translation>Wie im Gespräch</translation>
    </message>
    <message>
        <source>About reading speed</source>
        <translation>Etwa Lesetempo</translation>
    </message>
    <message>
        <source>Slower than you read</source>
        <translation>Langsamer, als Sie lesen</translation>
    </message>
    <message>
        <source>error {status}</source>
        <translation>Fehler {status}</translation>
    </message>
    <message>
        <source>through the proxy {proxy}: {reason}</source>
        <translation>über den Proxy {proxy}: {reason}</translation>
    </message>
    <message>
        <source>Hearthside cannot search for a proxy script (WPAD) on Linux</source>
        <translation>Hearthside kann unter Linux nicht nach einem Proxyskript (WPAD) suchen</translation>
    </message>
    <message>
        <source>the proxy {proxy} did not accept your login</source>
        <translation>der Proxy {proxy} hat Ihre Anmeldung nicht akzeptiert</translation>
    </message>
    <message>
        <source>the proxy {proxy} asks for a login that Hearthside cannot give</source>
        <translation>der Proxy {proxy} verlangt eine Anmeldung, die Hearthside nicht durchführen kann</translation>
    </message>
    <message>
        <source>the proxy script {address} could not be used</source>
        <translation>das Proxyskript {address} konnte nicht verwendet werden</translation>
    </message>
    <message>
        <source>the proxy&apos;s address has no host</source>
        <translation>die Adresse des Proxys enthält keinen Host</translation>
    </message>
    <message>
        <source>the address is not a web address</source>
        <translation>die Adresse ist keine Webadresse</translation>
    </message>
    <message>
        <source>Hearthside cannot use SOCKS</source>
        <translation>Hearthside kann SOCKS nicht verwenden</translation>
    </message>
    <message>
        <source>the proxy {proxy} refused, with error {status}</source>
        <translation>der Proxy {proxy} hat mit Fehler {status} abgelehnt</translation>
    </message>
    <message>
        <source>the network&apos;s proxy script (WPAD) could not be used</source>
        <translation>das Proxyskript des Netzwerks (WPAD) konnte nicht verwendet werden</translation>
    </message>
    <message>
        <source>The key has a character that no key can have.</source>
        <translation>Der Schlüssel enthält ein Zeichen, das in Schlüsseln nicht vorkommen kann.</translation>
    </message>
    <message>
        <source>Copy it again.</source>
        <translation>Kopieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Could not keep the key in {file}</source>
        <translation>Der Schlüssel konnte nicht in {file} gespeichert werden</translation>
    </message>
    <message>
        <source>Could not save the language</source>
        <translation>Die Sprache konnte nicht gespeichert werden</translation>
    </message>
    <message>
        <source>Could not create Hearthside&apos;s folder {home}</source>
        <translation>Der Hearthside-Ordner {home} konnte nicht erstellt werden</translation>
    </message>
    <message>
        <source>Your organization&apos;s settings for Hearthside cannot be used: {fault}.</source>
        <translation>Die Einstellungen Ihrer Organisation für Hearthside können nicht verwendet werden: {fault}.</translation>
    </message>
    <message>
        <source>No model will run until your IT department corrects {file}. Your chats can still be read.</source>
        <translation>Bis Ihre IT-Abteilung {file} korrigiert, wird kein Modell ausgeführt. Ihre Chats können Sie weiterhin lesen.</translation>
    </message>
    <message>
        <source>Your organization does not allow the model {name}.</source>
        <translation>Ihre Organisation lässt das Modell {name} nicht zu.</translation>
    </message>
    <message>
        <source>Choose one of those that are listed, or ask your IT department.</source>
        <translation>Wählen Sie eines der aufgeführten, oder wenden Sie sich an Ihre IT-Abteilung.</translation>
    </message>
    <message>
        <source>Your organization has turned model downloads off.</source>
        <translation>Ihre Organisation hat das Herunterladen von Modellen deaktiviert.</translation>
    </message>
    <message>
        <source>Use a model that is already here, or ask your IT department for one.</source>
        <translation>Verwenden Sie ein bereits vorhandenes Modell, oder bitten Sie Ihre IT-Abteilung um eines.</translation>
    </message>
    <message>
        <source>Your organization allows only its own office server.</source>
        <translation>Ihre Organisation lässt nur ihren eigenen Büroserver zu.</translation>
    </message>
    <message>
        <source>Your organization allows no office server.</source>
        <translation>Ihre Organisation lässt keinen Büroserver zu.</translation>
    </message>
    <message>
        <source>Choose one of the models that are listed, or ask your IT department.</source>
        <translation>Wählen Sie eines der aufgeführten Modelle, oder wenden Sie sich an Ihre IT-Abteilung.</translation>
    </message>
    <message>
        <source>Your organization has turned the local API off.</source>
        <translation>Ihre Organisation hat die lokale API deaktiviert.</translation>
    </message>
    <message>
        <source>Ask your IT department.</source>
        <translation>Wenden Sie sich an Ihre IT-Abteilung.</translation>
    </message>
    <message>
        <source>Your organization chooses which folders are remembered.</source>
        <translation>Ihre Organisation legt fest, welche Ordner sich Hearthside merkt.</translation>
    </message>
    <message>
        <source>Drop the files on a chat instead, or ask your IT department.</source>
        <translation>Legen Sie die Dateien stattdessen in einem Chat ab, oder wenden Sie sich an Ihre IT-Abteilung.</translation>
    </message>
    <message>
        <source>Your organization sets the instructions for every chat.</source>
        <translation>Ihre Organisation legt die Anweisungen für jeden Chat fest.</translation>
    </message>
    <message>
        <source>Put yours in the message instead.</source>
        <translation>Schreiben Sie Ihre eigenen stattdessen in die Nachricht.</translation>
    </message>
    <message>
        <source>{details} was not found in what the text says on this.</source>
        <translation>{details} kommt in dem, was der Text dazu sagt, nicht vor.</translation>
    </message>
    <message>
        <source>{details} were not found in what the text says on this.</source>
        <translation>{details} kommen in dem, was der Text dazu sagt, nicht vor.</translation>
    </message>
    <message>
        <source>The text seems to disagree with “{statement}”</source>
        <translation>Der Text scheint dieser Aussage zu widersprechen: „{statement}“</translation>
    </message>
    <message>
        <source>No support was found for “{statement}”</source>
        <translation>Kein Beleg gefunden für: „{statement}“</translation>
    </message>
    <message>
        <source>Its figures and names are in the text, and no disagreement was found.</source>
        <translation>Die Zahlen und Namen stehen im Text, und es wurde kein Widerspruch gefunden.</translation>
    </message>
    <message>
        <source>The reader for {name} is missing ({error}).</source>
        <translation>Das Lesemodul für {name} fehlt ({error}).</translation>
    </message>
    <message>
        <source>Install again.</source>
        <translation>Installieren Sie das Programm erneut.</translation>
    </message>
    <message>
        <source>{name} needs more than {size} of memory to read.</source>
        <translation>Zum Lesen von {name} sind mehr als {size} Arbeitsspeicher nötig.</translation>
    </message>
    <message>
        <source>{name} made no progress for {duration}.</source>
        <translation>Bei {name} gab es {duration} lang keinen Fortschritt.</translation>
    </message>
    <message>
        <source>{name} could not be read: it made the reader crash.</source>
        <translation>{name} konnte nicht gelesen werden: Die Datei hat das Lesemodul zum Absturz gebracht.</translation>
    </message>
    <message numerus="yes">
        <source>Column {n}</source>
        <translation>
            <numerusform>Spalte {n}</numerusform>
            <numerusform>Spalte {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty cell in {column} was taken to repeat the one above.</source>
        <translation>Eine leere Zelle in {column} wurde als Wiederholung der Zelle darüber gewertet.</translation>
    </message>
    <message>
        <source>The dates in {column} could have the day or the month first. They were read with the day first.</source>
        <translation>Bei den Datumsangaben in {column} könnte der Tag oder der Monat vorn stehen. Sie wurden mit dem Tag zuerst gelesen.</translation>
    </message>
    <message>
        <source>In {column}, the point in “{figure}” could mark thousands. It was read as a decimal point.</source>
        <translation>In {column} könnte der Punkt in „{figure}“ ein Tausendertrennzeichen sein. Er wurde als Dezimaltrennzeichen gelesen.</translation>
    </message>
    <message>
        <source>It has scanned pages. Only their words were read, and some may be misread.</source>
        <translation>Die Datei enthält gescannte Seiten. Nur die Wörter darauf wurden gelesen, manche möglicherweise falsch.</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>{name} ist leer.</translation>
    </message>
    <message>
        <source>Check that it was saved or downloaded in full.</source>
        <translation>Prüfen Sie, ob die Datei vollständig gespeichert oder heruntergeladen wurde.</translation>
    </message>
    <message>
        <source>Split it, or save it again without its pictures.</source>
        <translation>Teilen Sie die Datei auf, oder speichern Sie sie erneut ohne Bilder.</translation>
    </message>
    <message>
        <source>Move the messages that you need into a folder of their own, and export that.</source>
        <translation>Verschieben Sie die benötigten Nachrichten in einen eigenen Ordner, und exportieren Sie diesen.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {megabytes} MB.</source>
        <translation>{name} ist zu groß: Die Grenze liegt bei {megabytes} MB.</translation>
    </message>
    <message>
        <source>It is inside too many other emails.</source>
        <translation>Die Datei ist in zu vielen anderen E-Mails verschachtelt.</translation>
    </message>
    <message>
        <source>Save it, and add it.</source>
        <translation>Speichern Sie sie, und fügen Sie sie hinzu.</translation>
    </message>
    <message>
        <source>{name} is damaged or cut short.</source>
        <translation>{name} ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Get a fresh copy, or open it in its own program and save it again.</source>
        <translation>Besorgen Sie sich eine neue Kopie, oder öffnen Sie die Datei im zugehörigen Programm und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>{name} is a recording, which is transcribed only when it is added by itself.</source>
        <translation>{name} ist eine Aufnahme und wird nur transkribiert, wenn sie einzeln hinzugefügt wird.</translation>
    </message>
    <message>
        <source>Drop it on a chat. If it is inside an email, save it first.</source>
        <translation>Legen Sie sie in einem Chat ab. Wenn sie in einer E-Mail enthalten ist, speichern Sie sie zuerst.</translation>
    </message>
    <message>
        <source>{name} is not a kind of file that Hearthside can read.</source>
        <translation>{name} hat einen Dateityp, den Hearthside nicht lesen kann.</translation>
    </message>
    <message>
        <source>Open it in its own program, save or print it as a PDF, and add that file.</source>
        <translation>Öffnen Sie die Datei im zugehörigen Programm, speichern oder drucken Sie sie als PDF, und fügen Sie die PDF-Datei hinzu.</translation>
    </message>
    <message>
        <source>The job was done by a version of Hearthside that read the file differently.</source>
        <translation>Der Vorgang wurde mit einer Version von Hearthside ausgeführt, die die Datei anders gelesen hat.</translation>
    </message>
    <message>
        <source>Run the job again, or save the result as text.</source>
        <translation>Führen Sie den Vorgang erneut aus, oder speichern Sie das Ergebnis als Text.</translation>
    </message>
    <message>
        <source>the labels of charts&apos; data</source>
        <translation>die Datenbeschriftungen von Diagrammen</translation>
    </message>
    <message>
        <source>the table of contents</source>
        <translation>das Inhaltsverzeichnis</translation>
    </message>
    <message>
        <source>inserted files</source>
        <translation>eingefügte Dateien</translation>
    </message>
    <message>
        <source>sheets&apos; names</source>
        <translation>Blattnamen</translation>
    </message>
    <message>
        <source>words that formulas, lists or filters look for, such as {named}</source>
        <translation>Wörter, nach denen Formeln, Listen oder Filter suchen, etwa {named}</translation>
    </message>
    <message>
        <source>charts, text boxes and notes</source>
        <translation>Diagramme, Textfelder und Notizen</translation>
    </message>
    <message>
        <source>The text names no encoding, and was taken to be {encoding}.</source>
        <translation>Der Text nennt keine Codierung und wurde als {encoding} gelesen.</translation>
    </message>
    <message>
        <source>Characters that are not valid text show as � ({count:,} in all).</source>
        <translation>Zeichen, die kein gültiger Text sind, erscheinen als � (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>In spite of its name, {name} holds a table, and was read as that.</source>
        <translation>Trotz des Namens enthält {name} eine Tabelle und wurde entsprechend gelesen.</translation>
    </message>
    <message>
        <source>In spite of its name, {name} holds a web page, and was read as that.</source>
        <translation>Trotz des Namens enthält {name} eine Webseite und wurde entsprechend gelesen.</translation>
    </message>
    <message>
        <source>In spite of its name, {name} holds contacts, and was read as that.</source>
        <translation>Trotz des Namens enthält {name} Kontakte und wurde entsprechend gelesen.</translation>
    </message>
    <message>
        <source>In spite of its name, {name} holds plain text, and was read as that.</source>
        <translation>Trotz des Namens enthält {name} reinen Text und wurde entsprechend gelesen.</translation>
    </message>
    <message>
        <source>In spite of its name, {name} holds subtitles, and was read as that.</source>
        <translation>Trotz des Namens enthält {name} Untertitel und wurde entsprechend gelesen.</translation>
    </message>
    <message>
        <source>Open it in {program}, print or export it as a PDF, and add that file.</source>
        <translation>Öffnen Sie die Datei in {program}, drucken oder exportieren Sie sie als PDF, und fügen Sie die PDF-Datei hinzu.</translation>
    </message>
    <message>
        <source>{name} is a whole Outlook mailbox, which Hearthside cannot read.</source>
        <translation>{name} ist ein ganzes Outlook-Postfach, das Hearthside nicht lesen kann.</translation>
    </message>
    <message>
        <source>In Outlook, drag the messages that you need to a folder, and add that folder.</source>
        <translation>Ziehen Sie die benötigten Nachrichten aus Outlook in einen Ordner, und fügen Sie diesen Ordner hinzu.</translation>
    </message>
    <message>
        <source>{name} is a OneNote notebook, which Hearthside cannot read.</source>
        <translation>{name} ist ein OneNote-Notizbuch, das Hearthside nicht lesen kann.</translation>
    </message>
    <message>
        <source>{name} is a Publisher file, which Hearthside cannot read.</source>
        <translation>{name} ist eine Publisher-Datei, die Hearthside nicht lesen kann.</translation>
    </message>
    <message>
        <source>{name} is a Visio drawing, which Hearthside cannot read.</source>
        <translation>{name} ist eine Visio-Zeichnung, die Hearthside nicht lesen kann.</translation>
    </message>
    <message>
        <source>{name} is a Project plan, which Hearthside cannot read.</source>
        <translation>{name} ist ein Project-Plan, den Hearthside nicht lesen kann.</translation>
    </message>
    <message>
        <source>{name} is an XPS document, which Hearthside cannot read.</source>
        <translation>{name} ist ein XPS-Dokument, das Hearthside nicht lesen kann.</translation>
    </message>
    <message>
        <source>{name} is a drawing or a layout, which Hearthside cannot read.</source>
        <translation>{name} ist eine Zeichnungs- oder Layoutdatei, die Hearthside nicht lesen kann.</translation>
    </message>
    <message>
        <source>Open it in the program that made it, print or export it as a PDF, and add that file.</source>
        <translation>Öffnen Sie die Datei in dem Programm, mit dem sie erstellt wurde, drucken oder exportieren Sie sie als PDF, und fügen Sie die PDF-Datei hinzu.</translation>
    </message>
    <message>
        <source>{name} is from an older word processor, which Hearthside cannot read.</source>
        <translation>{name} stammt aus einer älteren Textverarbeitung, deren Format Hearthside nicht lesen kann.</translation>
    </message>
    <message>
        <source>Open it in Word, choose File › Save As › Word Document, and add that file.</source>
        <translation>Öffnen Sie die Datei in Word, wählen Sie Datei › Speichern unter › Word-Dokument, und fügen Sie die neue Datei hinzu.</translation>
    </message>
    <message>
        <source>{name} is an Access database, which Hearthside cannot read.</source>
        <translation>{name} ist eine Access-Datenbank, die Hearthside nicht lesen kann.</translation>
    </message>
    <message>
        <source>In Access, select a table, choose External Data › Excel, and add that file.</source>
        <translation>Markieren Sie in Access eine Tabelle, wählen Sie Externe Daten › Excel, und fügen Sie die neue Datei hinzu.</translation>
    </message>
    <message>
        <source>{name} is only a link to a file in Google Drive, which Hearthside cannot read.</source>
        <translation>{name} ist nur ein Link zu einer Datei in Google Drive, den Hearthside nicht lesen kann.</translation>
    </message>
    <message>
        <source>Open it, choose File › Download and a Microsoft format, and add that file.</source>
        <translation>Öffnen Sie ihn, wählen Sie Datei › Herunterladen und ein Microsoft-Format, und fügen Sie die neue Datei hinzu.</translation>
    </message>
    <message>
        <source>{name} is only a shortcut, which Hearthside cannot read.</source>
        <translation>{name} ist nur eine Verknüpfung, die Hearthside nicht lesen kann.</translation>
    </message>
    <message>
        <source>Right-click it, choose Open file location, and add that file.</source>
        <translation>Klicken Sie mit der rechten Maustaste darauf, wählen Sie „Dateipfad öffnen“, und fügen Sie die dortige Datei hinzu.</translation>
    </message>
    <message>
        <source>It holds a chart or a drawing. Only the words were read, not the bars, lines or shapes, so answers about it may be wrong.</source>
        <translation>Enthält ein Diagramm oder eine Zeichnung. Nur die Wörter wurden gelesen, nicht die Balken, Linien oder Formen. Antworten dazu können daher falsch sein.</translation>
    </message>
    <message>
        <source>Only the words in a picture are read, not what it shows.</source>
        <translation>In einem Bild werden nur die Wörter gelesen, nicht das, was es zeigt.</translation>
    </message>
    <message>
        <source>Split it, or save it again as a PDF.</source>
        <translation>Teilen Sie die Datei auf, oder speichern Sie sie erneut als PDF.</translation>
    </message>
    <message>
        <source>after {place}</source>
        <translation>nach {place}</translation>
    </message>
    <message>
        <source>No text was found in {name}.</source>
        <translation>In {name} wurde kein Text gefunden.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>The PDF</source>
        <translation>PDF-Datei</translation>
    </message>
    <message>
        <source>Could not read {path}</source>
        <translation>{path} konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>{path} is a folder.</source>
        <translation>{path} ist ein Ordner.</translation>
    </message>
    <message>
        <source>Choose a file in it.</source>
        <translation>Wählen Sie eine Datei darin.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has too much text: the limit is {n:,} characters.</source>
        <translation>
            <numerusform>{name} enthält zu viel Text: Die Grenze liegt bei {n:,} Zeichen.</numerusform>
            <numerusform>{name} enthält zu viel Text: Die Grenze liegt bei {n:,} Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the rows or pages that you need as a file of their own, and add that.</source>
        <translation>Speichern Sie die benötigten Zeilen oder Seiten als eigene Datei, und fügen Sie diese hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>Only {n} files can be read at once, so this and any after it were left out.</source>
        <translation>
            <numerusform>Es kann nur {n} Datei auf einmal gelesen werden. Diese und alle folgenden wurden daher ausgelassen.</numerusform>
            <numerusform>Es können nur {n} Dateien auf einmal gelesen werden. Diese und alle folgenden wurden daher ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures such as logos and stamps were not read.</source>
        <translation>Bilder wie Logos und Stempel wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>Any text inside pictures was not read ({count:,} in all).</source>
        <translation>Etwaiger Text in Bildern wurde nicht gelesen (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>Files and objects in it were not read ({count:,} in all).</source>
        <translation>Enthaltene Dateien und Objekte wurden nicht gelesen (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>It is only a link. Save that file, and add it.</source>
        <translation>Dies ist nur ein Link. Speichern Sie die verlinkte Datei, und fügen Sie sie hinzu.</translation>
    </message>
    <message>
        <source>No text was found in it.</source>
        <translation>Darin wurde kein Text gefunden.</translation>
    </message>
    <message>
        <source>Save it by itself, and add that file.</source>
        <translation>Speichern Sie die Datei einzeln, und fügen Sie sie hinzu.</translation>
    </message>
    <message>
        <source>Charts were not read ({count:,} in all).</source>
        <translation>Diagramme wurden nicht gelesen (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>Recordings and other objects in it were not read ({count:,} in all).</source>
        <translation>Enthaltene Aufnahmen und andere Objekte wurden nicht gelesen (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>Cells may show more than was read, such as a unit ({count:,} in all).</source>
        <translation>Zellen zeigen möglicherweise mehr an, als gelesen wurde, etwa eine Einheit (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>The totals of pivot tables and of categories were not read ({count:,} in all).</source>
        <translation>Die Summen von Pivot-Tabellen und Kategorien wurden nicht gelesen (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>Some rows or columns are hidden or filtered out, and were read too.</source>
        <translation>Einige Zeilen oder Spalten sind ausgeblendet oder herausgefiltert und wurden ebenfalls gelesen.</translation>
    </message>
    <message>
        <source>The numbers of its lists were counted again, and may differ from its own.</source>
        <translation>Die Nummerierung der Listen wurde neu gezählt und kann vom Original abweichen.</translation>
    </message>
    <message>
        <source>{name} is protected by a password, and only a PDF can be opened with one.</source>
        <translation>{name} ist kennwortgeschützt, und nur PDF-Dateien können mit einem Kennwort geöffnet werden.</translation>
    </message>
    <message>
        <source>It is from iWork ’09 or earlier, so only its saved preview was read.</source>
        <translation>Die Datei stammt aus iWork ’09 oder früher, daher wurde nur ihre gespeicherte Vorschau gelesen.</translation>
    </message>
    <message>
        <source>{name} is from iWork ’09 or earlier, and has no preview to read.</source>
        <translation>{name} stammt aus iWork ’09 oder früher und hat keine lesbare Vorschau.</translation>
    </message>
    <message>
        <source>{name} is damaged, or from a version that Hearthside cannot read.</source>
        <translation>{name} ist beschädigt oder stammt aus einer Version, die Hearthside nicht lesen kann.</translation>
    </message>
    <message>
        <source>Open it in the Apple program that made it, choose File › Export To › PDF, and add that file.</source>
        <translation>Öffnen Sie die Datei in dem Apple-Programm, mit dem sie erstellt wurde, wählen Sie Ablage › Exportieren › PDF, und fügen Sie die neue Datei hinzu.</translation>
    </message>
    <message>
        <source>Open it in {program}, choose File › Export To › {target}, and add that file.</source>
        <translation>Öffnen Sie die Datei in {program}, wählen Sie Ablage › Exportieren › {target}, und fügen Sie die neue Datei hinzu.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Die Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>Some of its dates or details could not be read.</source>
        <translation>Einige Termine oder Details konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Some of it is not text.</source>
        <translation>Ein Teil davon ist kein Text.</translation>
    </message>
    <message>
        <source>It is encrypted or sealed. Open it in your mail program, and save it as a PDF.</source>
        <translation>Die Nachricht ist verschlüsselt oder versiegelt. Öffnen Sie sie in Ihrem E-Mail-Programm, und speichern Sie sie als PDF.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Der Inhalt ist beschädigt.</translation>
    </message>
    <message>
        <source>Its text is damaged.</source>
        <translation>Der Text ist beschädigt.</translation>
    </message>
    <message>
        <source>It is an object of another program.</source>
        <translation>Dies ist ein Objekt eines anderen Programms.</translation>
    </message>
    <message>
        <source>{name} is locked.</source>
        <translation>{name} ist gesperrt.</translation>
    </message>
    <message>
        <source>Use a copy that is not protected.</source>
        <translation>Verwenden Sie eine ungeschützte Kopie.</translation>
    </message>
    <message>
        <source>chapter {number}</source>
        <translation>Kapitel {number}</translation>
    </message>
    <message>
        <source>It is missing from the file, or damaged.</source>
        <translation>Dieser Teil fehlt in der Datei oder ist beschädigt.</translation>
    </message>
    <message>
        <source>It has tracked changes, and was read as if all of them were accepted.</source>
        <translation>Die Datei enthält nachverfolgte Änderungen und wurde so gelesen, als wären alle angenommen.</translation>
    </message>
    <message>
        <source>Only the plain text of a Word 95 file is read. Symbols may be wrong, automatic numbers and pictures are missing, and deleted text may show.</source>
        <translation>Von einer Word-95-Datei wird nur der reine Text gelesen. Symbole können falsch sein, automatische Nummerierungen und Bilder fehlen, und gelöschter Text kann erscheinen.</translation>
    </message>
    <message>
        <source>Equations made with the old equation editor were not read ({count:,} in all).</source>
        <translation>Mit dem alten Formel-Editor erstellte Formeln wurden nicht gelesen (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>Text that is formatted as hidden was left out ({count:,} in all).</source>
        <translation>Als ausgeblendet formatierter Text wurde ausgelassen (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>Characters in an unknown symbol font may be wrong, or show as � ({count:,} in all).</source>
        <translation>Zeichen in einer unbekannten Symbolschriftart können falsch sein oder als � erscheinen (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>Some automatic numbers are missing, or show as ? ({count:,} in all).</source>
        <translation>Einige automatische Nummerierungen fehlen oder erscheinen als ? (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>Small pictures or shapes in sentences and tables, such as ticks, were not read ({count:,} in all).</source>
        <translation>Kleine Bilder oder Formen in Sätzen und Tabellen, etwa Häkchen, wurden nicht gelesen (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>Which boxes the arrows and lines of a diagram join was not read ({count:,} in all).</source>
        <translation>Welche Kästen die Pfeile und Linien eines Schaubilds verbinden, wurde nicht gelesen (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>What is ticked or typed in some form controls was not read ({count:,} in all).</source>
        <translation>Was in einigen Formularsteuerelementen angekreuzt oder eingegeben ist, wurde nicht gelesen (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>It is missing from the file.</source>
        <translation>Dieser Teil fehlt in der Datei.</translation>
    </message>
    <message>
        <source>The page has a chart. Only words were read, not shapes or colours.</source>
        <translation>Die Seite enthält ein Diagramm. Nur Wörter wurden gelesen, keine Formen oder Farben.</translation>
    </message>
    <message>
        <source>The page has a diagram. Its words were read, but not what its arrows join.</source>
        <translation>Die Seite enthält ein Schaubild. Seine Wörter wurden gelesen, aber nicht, was seine Pfeile verbinden.</translation>
    </message>
    <message>
        <source>Small pictures in a table were not read. They show as {mark}.</source>
        <translation>Kleine Bilder in einer Tabelle wurden nicht gelesen. Sie erscheinen als {mark}.</translation>
    </message>
    <message>
        <source>Some words or figures stand out by their colour. Colours were not read.</source>
        <translation>Einige Wörter oder Zahlen sind farblich hervorgehoben. Farben wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>That is not the password of {name}.</source>
        <translation>Das ist nicht das Kennwort von {name}.</translation>
    </message>
    <message>
        <source>Check it, and try again.</source>
        <translation>Prüfen Sie es, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>{name} needs a password.</source>
        <translation>{name} erfordert ein Kennwort.</translation>
    </message>
    <message>
        <source>Give the password, and try again.</source>
        <translation>Geben Sie das Kennwort ein, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Only Adobe Reader shows this kind of form. Print it to a new PDF.</source>
        <translation>Nur Adobe Reader zeigt diese Art von Formular an. Drucken Sie es in eine neue PDF-Datei.</translation>
    </message>
    <message>
        <source>The page is damaged.</source>
        <translation>Die Seite ist beschädigt.</translation>
    </message>
    <message>
        <source>Files inside the PDF were not read ({count:,} in all).</source>
        <translation>In der PDF-Datei enthaltene Dateien wurden nicht gelesen (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>The file does not say what some characters are. They show as �.</source>
        <translation>Bei einigen Zeichen gibt die Datei nicht an, welche es sind. Sie erscheinen als �.</translation>
    </message>
    <message>
        <source>Any text inside the page&apos;s pictures was not read.</source>
        <translation>Etwaiger Text in den Bildern der Seite wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>Open it in its own program, remove the password (in Office, under File › Info › Protect), and save a copy.</source>
        <translation>Öffnen Sie die Datei im zugehörigen Programm, entfernen Sie das Kennwort (in Office unter Datei › Informationen › Dokument/Arbeitsmappe/Präsentation schützen), und speichern Sie eine Kopie.</translation>
    </message>
    <message>
        <source>{name} is a kind of archive that Hearthside cannot open.</source>
        <translation>{name} ist eine Art von Archiv, die Hearthside nicht öffnen kann.</translation>
    </message>
    <message>
        <source>Unpack it (on Windows right-click it and choose Extract All, on a Mac double-click it), and add the folder. If that fails, ask the sender for an ordinary zip file.</source>
        <translation>Entpacken Sie es (unter Windows per Rechtsklick und „Alle extrahieren“, auf dem Mac per Doppelklick), und fügen Sie den Ordner hinzu. Wenn das nicht gelingt, bitten Sie den Absender um eine normale ZIP-Datei.</translation>
    </message>
    <message>
        <source>No text could be made out in the picture.</source>
        <translation>Im Bild war kein Text zu erkennen.</translation>
    </message>
    <message>
        <source>Much of it could not be made out. It may be in handwriting, or in an alphabet or with accents that cannot be read.</source>
        <translation>Vieles war nicht zu erkennen. Möglicherweise ist es handgeschrieben oder verwendet ein Alphabet oder Akzente, die nicht gelesen werden können.</translation>
    </message>
    <message>
        <source>Some words could not be made out, and are marked {mark}.</source>
        <translation>Einige Wörter waren nicht zu erkennen und sind mit {mark} markiert.</translation>
    </message>
    <message>
        <source>A character is unclear in {named}.</source>
        <translation>Hier ist ein Zeichen unklar: {named}.</translation>
    </message>
    <message>
        <source>It is not a kind of picture that can be read.</source>
        <translation>Diese Art von Bild kann nicht gelesen werden.</translation>
    </message>
    <message numerus="yes">
        <source>{name} repeats its cells more than {n:,} times.</source>
        <translation>
            <numerusform>{name} wiederholt Zellen mehr als {n:,}-mal.</numerusform>
            <numerusform>{name} wiederholt Zellen mehr als {n:,}-mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the rows and columns that are not needed, and save a copy.</source>
        <translation>Löschen Sie die nicht benötigten Zeilen und Spalten, und speichern Sie eine Kopie.</translation>
    </message>
    <message>
        <source>Some cells stand out by their colour, as at {cells}. Colours were not read.</source>
        <translation>Einige Zellen sind farblich hervorgehoben, etwa bei {cells}. Farben wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>These are hidden in the spreadsheet, and were read too: {hidden}.</source>
        <translation>Folgendes ist in der Tabelle ausgeblendet und wurde ebenfalls gelesen: {hidden}.</translation>
    </message>
    <message>
        <source>Charts were not read, only the cells ({count:,} in all).</source>
        <translation>Diagramme wurden nicht gelesen (insgesamt {count:,}), nur die Zellen.</translation>
    </message>
    <message>
        <source>What is chosen or typed in form controls was not read ({count:,} in all).</source>
        <translation>Was in Formularsteuerelementen ausgewählt oder eingegeben ist, wurde nicht gelesen (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>Drawings or comments could not be read ({count:,} in all).</source>
        <translation>Zeichnungen oder Kommentare konnten nicht gelesen werden (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>Formulas were saved without their results ({count:,} in all). Open the file in a spreadsheet program and save it again.</source>
        <translation>Formeln wurden ohne ihre Ergebnisse gespeichert (insgesamt {count:,}). Öffnen Sie die Datei in einer Tabellenkalkulation, und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>Rules that change how a figure is shown, or cross it out, were not applied ({count:,} in all).</source>
        <translation>Regeln, die die Anzeige einer Zahl ändern oder sie durchstreichen, wurden nicht angewendet (insgesamt {count:,}).</translation>
    </message>
    <message>
        <source>the sheet {name}</source>
        <translation>das Blatt {name}</translation>
    </message>
    <message numerus="yes">
        <source>row(s) {names} of {sheet}</source>
        <translation>
            <numerusform>Zeile {names} in {sheet}</numerusform>
            <numerusform>Zeilen {names} in {sheet}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>column(s) {names} of {sheet}</source>
        <translation>
            <numerusform>Spalte {names} in {sheet}</numerusform>
            <numerusform>Spalten {names} in {sheet}</numerusform>
        </translation>
    </message>
    <message>
        <source>Split it into smaller files.</source>
        <translation>Teilen Sie die Datei in kleinere Dateien auf.</translation>
    </message>
    <message>
        <source>{name} unpacks to more than 1 GB.</source>
        <translation>{name} ist entpackt größer als 1 GB.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has {n:,} pages, and the limit is {most:,}.</source>
        <translation>
            <numerusform>{name} hat {n:,} Seite, die Grenze liegt bei {most:,}.</numerusform>
            <numerusform>{name} hat {n:,} Seiten, die Grenze liegt bei {most:,}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut it into shorter recordings, and add those.</source>
        <translation>Teilen Sie die Aufnahme in kürzere auf, und fügen Sie diese hinzu.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit for a recording is 4 GB.</source>
        <translation>{name} ist zu groß: Die Grenze für eine Aufnahme liegt bei 4 GB.</translation>
    </message>
    <message>
        <source>Save only its sound, as MP3 or M4A, and add that.</source>
        <translation>Speichern Sie nur den Ton als MP3 oder M4A, und fügen Sie diese Datei hinzu.</translation>
    </message>
    <message>
        <source>Close other programs, and try again.</source>
        <translation>Schließen Sie andere Programme, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>{name} is too long: the limit is four hours.</source>
        <translation>{name} ist zu lang: Die Grenze liegt bei vier Stunden.</translation>
    </message>
    <message>
        <source>{name} has no sound.</source>
        <translation>{name} hat keinen Ton.</translation>
    </message>
    <message>
        <source>Check that it is the right file. Some programs save the sound separately.</source>
        <translation>Prüfen Sie, ob es die richtige Datei ist. Manche Programme speichern den Ton separat.</translation>
    </message>
    <message>
        <source>The speech model could not be loaded.</source>
        <translation>Das Spracherkennungsmodell konnte nicht geladen werden.</translation>
    </message>
    <message>
        <source>Remove it on the Models page, and add the recording again.</source>
        <translation>Entfernen Sie es auf der Seite „Modelle“, und fügen Sie die Aufnahme erneut hinzu.</translation>
    </message>
    <message>
        <source>A library for recordings is missing ({detail}).</source>
        <translation>Eine Programmbibliothek für Aufnahmen fehlt ({detail}).</translation>
    </message>
    <message>
        <source>Install Hearthside again.</source>
        <translation>Installieren Sie Hearthside erneut.</translation>
    </message>
    <message>
        <source>after {time}</source>
        <translation>nach {time}</translation>
    </message>
    <message>
        <source>It has not been transcribed yet.</source>
        <translation>Dieser Teil wurde noch nicht transkribiert.</translation>
    </message>
    <message>
        <source>{lost} of its {length}</source>
        <translation>{lost} von insgesamt {length}</translation>
    </message>
    <message>
        <source>That much sound is missing: the file may be damaged or cut short.</source>
        <translation>So viel Ton fehlt: Die Datei ist möglicherweise beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The words could not be made out.</source>
        <translation>Die Wörter waren nicht zu verstehen.</translation>
    </message>
    <message>
        <source>Names and figures may be misheard, and speakers are not told apart.</source>
        <translation>Namen und Zahlen können falsch verstanden worden sein, und Sprecher werden nicht unterschieden.</translation>
    </message>
    <message>
        <source>Hard to hear: {times}.</source>
        <translation>Schwer verständlich: {times}.</translation>
    </message>
    <message>
        <source>Only music or noise was heard: {times}.</source>
        <translation>Nur Musik oder Geräusche zu hören: {times}.</translation>
    </message>
    <message>
        <source>Its sound ends early, at {time}.</source>
        <translation>Der Ton endet vorzeitig bei {time}.</translation>
    </message>
    <message>
        <source>Unpack it, and add the files that you need.</source>
        <translation>Entpacken Sie die Datei, und fügen Sie die benötigten Dateien hinzu.</translation>
    </message>
    <message>
        <source>{name} unpacks to too much: the limit is 1 GB in all.</source>
        <translation>{name} ist entpackt zu groß: Die Grenze liegt bei insgesamt 1 GB.</translation>
    </message>
    <message>
        <source>{name} has no files.</source>
        <translation>{name} enthält keine Dateien.</translation>
    </message>
    <message>
        <source>{name} is inside too many other zip files.</source>
        <translation>{name} ist in zu vielen anderen ZIP-Dateien verschachtelt.</translation>
    </message>
    <message>
        <source>{name} is too large to open inside a zip.</source>
        <translation>{name} ist zu groß, um innerhalb einer ZIP-Datei geöffnet zu werden.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has more than {n:,} files.</source>
        <translation>
            <numerusform>{name} enthält mehr als {n:,} Datei.</numerusform>
            <numerusform>{name} enthält mehr als {n:,} Dateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is only a link.</source>
        <translation>{name} ist nur eine Verknüpfung.</translation>
    </message>
    <message>
        <source>{name} is compressed in a way that Hearthside cannot unpack.</source>
        <translation>{name} ist auf eine Weise komprimiert, die Hearthside nicht entpacken kann.</translation>
    </message>
    <message>
        <source>Unpack the zip file, and add the files that you need.</source>
        <translation>Entpacken Sie die ZIP-Datei, und fügen Sie die benötigten Dateien hinzu.</translation>
    </message>
    <message>
        <source>{name} is locked with a zip password, which Hearthside cannot open.</source>
        <translation>{name} ist mit einem ZIP-Kennwort geschützt und kann von Hearthside nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Unpack the zip file with its password, and add the files that you need.</source>
        <translation>Entpacken Sie die ZIP-Datei mit ihrem Kennwort, und fügen Sie die benötigten Dateien hinzu.</translation>
    </message>
    <message>
        <source>p. {number}, boxes and comments</source>
        <translation>S. {number}, Felder und Kommentare</translation>
    </message>
    <message>
        <source>p. {number}</source>
        <translation>S. {number}</translation>
    </message>
    <message>
        <source>slide {number}, notes</source>
        <translation>Folie {number}, Notizen</translation>
    </message>
    <message>
        <source>slide {number}</source>
        <translation>Folie {number}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>lines {first}–{last}</source>
        <translation>Zeilen {first}–{last}</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>Zeile {number}</translation>
    </message>
    <message>
        <source>rows {first}–{last}</source>
        <translation>Zeilen {first}–{last}</translation>
    </message>
    <message>
        <source>paragraph {number}</source>
        <translation>Absatz {number}</translation>
    </message>
    <message>
        <source>paragraphs {first}–{last}</source>
        <translation>Absätze {first}–{last}</translation>
    </message>
    <message>
        <source>message</source>
        <comment>An email&apos;s own text, as the place of a quotation</comment>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>message {number}</source>
        <translation>Nachricht {number}</translation>
    </message>
    <message>
        <source>message {number} (latest)</source>
        <translation>Nachricht {number} (neueste)</translation>
    </message>
    <message>
        <source>attachment {name}</source>
        <translation>Anlage {name}</translation>
    </message>
    <message>
        <source>picture {number}</source>
        <translation>Bild {number}</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>anything not in its preview</source>
        <comment>A part of a document</comment>
        <translation>alles außerhalb der Vorschau</translation>
    </message>
    <message>
        <source>arrows</source>
        <comment>A part of a document</comment>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>attachments</source>
        <comment>A part of a document</comment>
        <translation>Anlagen</translation>
    </message>
    <message>
        <source>automatic numbers</source>
        <comment>A part of a document</comment>
        <translation>automatische Nummerierungen</translation>
    </message>
    <message>
        <source>boxes</source>
        <comment>A part of a document</comment>
        <translation>Felder</translation>
    </message>
    <message>
        <source>charts</source>
        <comment>A part of a document</comment>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>colours</source>
        <comment>A part of a document</comment>
        <translation>Farben</translation>
    </message>
    <message>
        <source>comments</source>
        <comment>A part of a document</comment>
        <translation>Kommentare</translation>
    </message>
    <message>
        <source>conditional formats</source>
        <comment>A part of a document</comment>
        <translation>bedingte Formatierungen</translation>
    </message>
    <message>
        <source>custom formats</source>
        <comment>A part of a document</comment>
        <translation>benutzerdefinierte Formate</translation>
    </message>
    <message>
        <source>diagrams</source>
        <comment>A part of a document</comment>
        <translation>Schaubilder</translation>
    </message>
    <message>
        <source>drawings</source>
        <comment>A part of a document</comment>
        <translation>Zeichnungen</translation>
    </message>
    <message>
        <source>embedded files</source>
        <comment>A part of a document</comment>
        <translation>eingebettete Dateien</translation>
    </message>
    <message>
        <source>equations</source>
        <comment>A part of a document</comment>
        <translation>mathematische Formeln</translation>
    </message>
    <message>
        <source>form</source>
        <comment>A part of a document</comment>
        <translation>Formular</translation>
    </message>
    <message>
        <source>form controls</source>
        <comment>A part of a document</comment>
        <translation>Formularsteuerelemente</translation>
    </message>
    <message>
        <source>formatting</source>
        <comment>A part of a document</comment>
        <translation>Formatierung</translation>
    </message>
    <message>
        <source>formulas</source>
        <comment>A part of a document</comment>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>groups</source>
        <comment>A part of a document</comment>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>header and footer</source>
        <comment>A part of a document</comment>
        <translation>Kopf- und Fußzeile</translation>
    </message>
    <message>
        <source>headers and footers</source>
        <comment>A part of a document</comment>
        <translation>Kopf- und Fußzeilen</translation>
    </message>
    <message>
        <source>hidden text</source>
        <comment>A part of a document</comment>
        <translation>ausgeblendeter Text</translation>
    </message>
    <message>
        <source>link addresses</source>
        <comment>A part of a document</comment>
        <translation>Linkadressen</translation>
    </message>
    <message>
        <source>notes</source>
        <comment>A part of a document</comment>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>notes and comments</source>
        <comment>A part of a document</comment>
        <translation>Notizen und Kommentare</translation>
    </message>
    <message>
        <source>objects</source>
        <comment>A part of a document</comment>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>pictures</source>
        <comment>A part of a document</comment>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>small pictures</source>
        <comment>A part of a document</comment>
        <translation>kleine Bilder</translation>
    </message>
    <message>
        <source>symbols</source>
        <comment>A part of a document</comment>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>the end</source>
        <comment>A part of a document</comment>
        <translation>das Ende</translation>
    </message>
    <message>
        <source>whole file</source>
        <comment>A part of a document</comment>
        <translation>gesamte Datei</translation>
    </message>
    <message>
        <source>{sheet}, text boxes</source>
        <translation>{sheet}, Textfelder</translation>
    </message>
    <message>
        <source>{sheet}, chart {number}</source>
        <translation>{sheet}, Diagramm {number}</translation>
    </message>
    <message>
        <source>{sheet}, header and footer</source>
        <translation>{sheet}, Kopf- und Fußzeile</translation>
    </message>
    <message>
        <source>{sheet}, links</source>
        <translation>{sheet}, Links</translation>
    </message>
    <message>
        <source>boxes on p. {number}</source>
        <translation>Felder auf S. {number}</translation>
    </message>
    <message>
        <source>Running on the office server {server}</source>
        <translation>Läuft auf dem Büroserver {server}</translation>
    </message>
    <message>
        <source>Running on the processor (CPU)</source>
        <translation>Läuft auf dem Prozessor (CPU)</translation>
    </message>
    <message>
        <source>Running on the GPU: {description}</source>
        <translation>Läuft auf der GPU: {description}</translation>
    </message>
    <message>
        <source>Running partly on the GPU: {description}, {gpu_layers} of {total_layers} layers</source>
        <translation>Läuft teilweise auf der GPU: {description}, {gpu_layers} von {total_layers} Schichten</translation>
    </message>
    <message>
        <source>{name} is not a chat model.</source>
        <translation>{name} ist kein Chatmodell.</translation>
    </message>
    <message>
        <source>Choose a model with “instruct” or “chat” in its name.</source>
        <translation>Wählen Sie ein Modell mit „instruct“ oder „chat“ im Namen.</translation>
    </message>
    <message>
        <source>{name} could not be started ({reason}).</source>
        <translation>{name} konnte nicht gestartet werden ({reason}).</translation>
    </message>
    <message>
        <source>Close other programs, or choose a smaller context or model.</source>
        <translation>Schließen Sie andere Programme, oder wählen Sie einen kleineren Kontext oder ein kleineres Modell.</translation>
    </message>
    <message>
        <source>{name} could not be loaded ({reason}).</source>
        <translation>{name} konnte nicht geladen werden ({reason}).</translation>
    </message>
    <message>
        <source>Get the file again, or choose another model.</source>
        <translation>Laden Sie die Datei erneut herunter, oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The model stopped working ({reason}).</source>
        <translation>Das Modell funktioniert nicht mehr ({reason}).</translation>
    </message>
    <message>
        <source>Close other programs and try again, or choose a smaller model.</source>
        <translation>Schließen Sie andere Programme und versuchen Sie es erneut, oder wählen Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>its results are not numbers</source>
        <translation>seine Ergebnisse sind keine Zahlen</translation>
    </message>
    <message>
        <source>{name} stopped working ({reason}).</source>
        <translation>{name} funktioniert nicht mehr ({reason}).</translation>
    </message>
    <message>
        <source>Close other programs, or get the model again.</source>
        <translation>Schließen Sie andere Programme, oder laden Sie das Modell erneut herunter.</translation>
    </message>
    <message>
        <source>The model could not be prepared for this computer ({reason}).</source>
        <translation>Das Modell konnte nicht für diesen Computer vorbereitet werden ({reason}).</translation>
    </message>
    <message>
        <source>Check that the disk has room, then try again.</source>
        <translation>Prüfen Sie, ob auf dem Datenträger Platz ist, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>There is not enough free memory for a chat this long.</source>
        <translation>Für einen so langen Chat ist nicht genug Arbeitsspeicher frei.</translation>
    </message>
    <message>
        <source>Close other programs and try again, or choose a smaller context.</source>
        <translation>Schließen Sie andere Programme und versuchen Sie es erneut, oder wählen Sie einen kleineren Kontext.</translation>
    </message>
    <message>
        <source>This model&apos;s chat format refused the conversation ({error}).</source>
        <translation>Das Chatformat dieses Modells hat die Unterhaltung abgelehnt ({error}).</translation>
    </message>
    <message>
        <source>Start a new chat, or choose another model.</source>
        <translation>Beginnen Sie einen neuen Chat, oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>it leaves a message out</source>
        <translation>es lässt eine Nachricht aus</translation>
    </message>
    <message>
        <source>This model&apos;s file has a chat format that does not work, so Hearthside guessed the {family} format.</source>
        <translation>Die Datei dieses Modells enthält ein Chatformat, das nicht funktioniert. Hearthside hat daher das Format {family} vermutet.</translation>
    </message>
    <message>
        <source>This model&apos;s file has a chat format that does not work, so Hearthside guessed a plain one.</source>
        <translation>Die Datei dieses Modells enthält ein Chatformat, das nicht funktioniert. Hearthside hat daher ein einfaches Format vermutet.</translation>
    </message>
    <message>
        <source>This model&apos;s file names no chat format, so Hearthside guessed the {family} format.</source>
        <translation>Die Datei dieses Modells nennt kein Chatformat. Hearthside hat daher das Format {family} vermutet.</translation>
    </message>
    <message>
        <source>This model&apos;s file names no chat format, so Hearthside guessed a plain one.</source>
        <translation>Die Datei dieses Modells nennt kein Chatformat. Hearthside hat daher ein einfaches Format vermutet.</translation>
    </message>
    <message>
        <source>If replies look odd, choose another model.</source>
        <translation>Wenn Antworten seltsam wirken, wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The office server {host} is too busy.</source>
        <translation>Der Büroserver {host} ist überlastet.</translation>
    </message>
    <message>
        <source>Try again in a minute.</source>
        <translation>Versuchen Sie es in einer Minute erneut.</translation>
    </message>
    <message>
        <source>{host} has no model.</source>
        <translation>{host} hat kein Modell.</translation>
    </message>
    <message>
        <source>What {host} sent is not a model server&apos;s answer.</source>
        <translation>Was {host} gesendet hat, ist keine Antwort eines Modellservers.</translation>
    </message>
    <message>
        <source>Check its address, and sign in to the network if it needs that.</source>
        <translation>Prüfen Sie die Adresse, und melden Sie sich beim Netzwerk an, falls nötig.</translation>
    </message>
    <message>
        <source>The connection to {host} broke off.</source>
        <translation>Die Verbindung zu {host} ist abgebrochen.</translation>
    </message>
    <message>
        <source>What had arrived is kept. Try again. If it goes on, tell your IT department.</source>
        <translation>Was schon angekommen ist, bleibt erhalten. Versuchen Sie es erneut. Wenn das Problem anhält, informieren Sie Ihre IT-Abteilung.</translation>
    </message>
    <message>
        <source>The office server {host} did not answer.</source>
        <translation>Der Büroserver {host} hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>The office server {host} could not be reached ({reason}).</source>
        <translation>Der Büroserver {host} war nicht erreichbar ({reason}).</translation>
    </message>
    <message>
        <source>Start the program that runs the model, such as Ollama, then try again.</source>
        <translation>Starten Sie das Programm, das das Modell ausführt, etwa Ollama, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Connect to the office network, or choose a model on this computer.</source>
        <translation>Verbinden Sie sich mit dem Büronetzwerk, oder wählen Sie ein Modell auf diesem Computer.</translation>
    </message>
    <message>
        <source>The office server {host} did not accept the key.</source>
        <translation>Der Büroserver {host} hat den Schlüssel nicht akzeptiert.</translation>
    </message>
    <message>
        <source>The office server {host} needs a key.</source>
        <translation>Der Büroserver {host} verlangt einen Schlüssel.</translation>
    </message>
    <message>
        <source>Enter the key that your IT department gave you.</source>
        <translation>Geben Sie den Schlüssel ein, den Sie von Ihrer IT-Abteilung erhalten haben.</translation>
    </message>
    <message>
        <source>{host} sends Hearthside on to another address, which it does not follow.</source>
        <translation>{host} leitet an eine andere Adresse weiter. Hearthside folgt dieser Weiterleitung nicht.</translation>
    </message>
    <message>
        <source>Ask your IT department for the server&apos;s own address.</source>
        <translation>Fragen Sie Ihre IT-Abteilung nach der direkten Adresse des Servers.</translation>
    </message>
    <message>
        <source>The office server {host} refused (error {status}: {message}).</source>
        <translation>Der Büroserver {host} hat die Anfrage abgelehnt (Fehler {status}: {message}).</translation>
    </message>
    <message>
        <source>The office server {host} refused (error {status}).</source>
        <translation>Der Büroserver {host} hat die Anfrage abgelehnt (Fehler {status}).</translation>
    </message>
    <message>
        <source>Try again. If it goes on, tell your IT department.</source>
        <translation>Versuchen Sie es erneut. Wenn das Problem anhält, informieren Sie Ihre IT-Abteilung.</translation>
    </message>
    <message>
        <source>{host} has no model called “{name}”.</source>
        <translation>{host} hat kein Modell namens „{name}“.</translation>
    </message>
    <message>
        <source>Choose one of its models: {names}.</source>
        <translation>Wählen Sie eines seiner Modelle: {names}.</translation>
    </message>
    <message>
        <source>{host} has no model for chat.</source>
        <translation>{host} hat kein Chatmodell.</translation>
    </message>
    <message>
        <source>Try again, and less will be sent at a time. If it goes on, choose a smaller context in Settings.</source>
        <translation>Versuchen Sie es erneut; dann wird weniger auf einmal gesendet. Wenn das Problem anhält, wählen Sie in den Einstellungen einen kleineren Kontext.</translation>
    </message>
    <message>
        <source>An office server does not show its tokens.</source>
        <translation>Ein Büroserver zeigt seine Token nicht an.</translation>
    </message>
    <message>
        <source>Choose a model on this computer.</source>
        <translation>Wählen Sie ein Modell auf diesem Computer.</translation>
    </message>
    <message>
        <source>The office server {host} ran out of room and skipped part of the text, so this reply may have missed something.</source>
        <translation>Der Büroserver {host} hatte nicht genug Platz und hat einen Teil des Textes übersprungen. In dieser Antwort kann daher etwas fehlen.</translation>
    </message>
    <message>
        <source>{host} would pass your text on to another server for the model “{name}”.</source>
        <translation>{host} würde Ihren Text für das Modell „{name}“ an einen anderen Server weitergeben.</translation>
    </message>
    <message>
        <source>Choose one of the models that it runs itself.</source>
        <translation>Wählen Sie eines der Modelle, die er selbst ausführt.</translation>
    </message>
    <message>
        <source>The model “{name}” on {host} is not a chat model.</source>
        <translation>Das Modell „{name}“ auf {host} ist kein Chatmodell.</translation>
    </message>
    <message>
        <source>Choose another of its models.</source>
        <translation>Wählen Sie ein anderes seiner Modelle.</translation>
    </message>
    <message>
        <source>The server&apos;s model reasons even when told not to, and never answered.</source>
        <translation>Das Modell des Servers denkt auch dann nach, wenn es das nicht soll, und hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>Choose another model for this job.</source>
        <translation>Wählen Sie für diese Aufgabe ein anderes Modell.</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} und {other}</translation>
    </message>
    <message>
        <source> (under “{heading}”)</source>
        <translation> (unter „{heading}“)</translation>
    </message>
    <message>
        <source>These files have little in common, and may not be versions of one document.</source>
        <translation>Diese Dateien haben wenig gemeinsam und sind möglicherweise keine Versionen desselben Dokuments.</translation>
    </message>
    <message>
        <source>Most of these are the same words in another order. Tables and text boxes can be read so from a PDF: compare two Word files if you have them.</source>
        <translation>Meist sind es dieselben Wörter in anderer Reihenfolge. Das kann beim Lesen von Tabellen und Textfeldern aus einer PDF-Datei passieren: Vergleichen Sie zwei Word-Dateien, falls vorhanden.</translation>
    </message>
    <message>
        <source>Parts of {name} were not read, so changes there are missed.</source>
        <translation>Teile von {name} wurden nicht gelesen. Änderungen darin werden daher nicht erkannt.</translation>
    </message>
    <message>
        <source>{name} is a scan, so a misread word shows as a change.</source>
        <translation>{name} ist ein Scan. Ein falsch gelesenes Wort erscheint daher als Änderung.</translation>
    </message>
    <message>
        <source>Formatting, pictures, clause numbers, headers and footers are not counted.</source>
        <translation>Formatierung, Bilder, Klauselnummern sowie Kopf- und Fußzeilen werden nicht berücksichtigt.</translation>
    </message>
    <message>
        <source>Only {name} has “{words}” in its header or footer.</source>
        <translation>Nur {name} hat „{words}“ in der Kopf- oder Fußzeile.</translation>
    </message>
    <message>
        <source>going by their names</source>
        <translation>den Dateinamen nach</translation>
    </message>
    <message>
        <source>since a PDF is usually made last</source>
        <translation>da eine PDF-Datei meist zuletzt erstellt wird</translation>
    </message>
    <message>
        <source>only because it was added first</source>
        <translation>nur weil die Datei zuerst hinzugefügt wurde</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Verschoben</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} changed</source>
        <comment>passages</comment>
        <translation>
            <numerusform>{n:,} geändert</numerusform>
            <numerusform>{n:,} geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} added</source>
        <comment>passages</comment>
        <translation>
            <numerusform>{n:,} hinzugefügt</numerusform>
            <numerusform>{n:,} hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} removed</source>
        <comment>passages</comment>
        <translation>
            <numerusform>{n:,} entfernt</numerusform>
            <numerusform>{n:,} entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} moved</source>
        <comment>passages</comment>
        <translation>
            <numerusform>{n:,} verschoben</numerusform>
            <numerusform>{n:,} verschoben</numerusform>
        </translation>
    </message>
    <message>
        <source>figure</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>“not”</source>
        <translation>„nicht“</translation>
    </message>
    <message>
        <source>must or may</source>
        <translation>muss oder darf</translation>
    </message>
    <message>
        <source>Two files can be compared at a time. Which two?</source>
        <translation>Es können jeweils zwei Dateien verglichen werden. Welche beiden?</translation>
    </message>
    <message>
        <source>No change was found in the wording.</source>
        <translation>Im Wortlaut wurde keine Änderung gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} change(s): {listed}.</source>
        <translation>
            <numerusform>{n:,} Änderung: {listed}.</numerusform>
            <numerusform>{n:,} Änderungen: {listed}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more change(s) are not shown here. Save or copy them all.</source>
        <translation>
            <numerusform>{n:,} weitere Änderung wird hier nicht angezeigt. Speichern oder kopieren Sie, um alle zu erhalten.</numerusform>
            <numerusform>{n:,} weitere Änderungen werden hier nicht angezeigt. Speichern oder kopieren Sie, um alle zu erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Older: {old}, {reason}. Newer: {new}.</source>
        <translation>Älter: {old}, {reason}. Neuer: {new}.</translation>
    </message>
    <message>
        <source>Older: {old}. Newer: {new}.</source>
        <translation>Älter: {old}. Neuer: {new}.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Älter</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Neuer</translation>
    </message>
    <message numerus="yes">
        <source>{kept} … and {n:,} more word(s)</source>
        <translation>
            <numerusform>{kept} … und {n:,} weiteres Wort</numerusform>
            <numerusform>{kept} … und {n:,} weitere Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes from {old} to {new}</source>
        <translation>Änderungen von {old} zu {new}</translation>
    </message>
    <message>
        <source>The model picked this, and the file does not call it that.</source>
        <translation>Das Modell hat dies ausgewählt, in der Datei wird es aber nicht so bezeichnet.</translation>
    </message>
    <message>
        <source>No total could be read, so this is the subtotal.</source>
        <translation>Es konnte keine Gesamtsumme gelesen werden, daher ist dies die Zwischensumme.</translation>
    </message>
    <message>
        <source>It says that {amount} is left to pay.</source>
        <translation>Laut Datei sind noch {amount} zu zahlen.</translation>
    </message>
    <message>
        <source>Another amount in the file could be the total.</source>
        <translation>Ein anderer Betrag in der Datei könnte die Gesamtsumme sein.</translation>
    </message>
    <message>
        <source>The figure in front of it may be its thousands.</source>
        <translation>Die Zahl davor könnte die Tausenderstellen angeben.</translation>
    </message>
    <message>
        <source>The file has more than one amount of tax.</source>
        <translation>Die Datei enthält mehr als einen Steuerbetrag.</translation>
    </message>
    <message>
        <source>The file has several dates, and labels none as its own.</source>
        <translation>Die Datei enthält mehrere Datumsangaben und weist keine als ihr eigenes Datum aus.</translation>
    </message>
    <message>
        <source>“{text}” is not one clear date.</source>
        <translation>„{text}“ ist kein eindeutiges Datum.</translation>
    </message>
    <message>
        <source>Type it with the month’s name, as in 3 November 2026.</source>
        <translation>Geben Sie es mit dem Monatsnamen ein, etwa 3. November 2026.</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>„{text}“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Type one such as 1250.50.</source>
        <translation>Geben Sie eine Zahl wie 1250,50 ein.</translation>
    </message>
    <message>
        <source>A table takes {most} fields at most.</source>
        <translation>Eine Tabelle kann höchstens {most} Felder haben.</translation>
    </message>
    <message>
        <source>Make two tables.</source>
        <translation>Erstellen Sie zwei Tabellen.</translation>
    </message>
    <message>
        <source>A field needs a name, of up to {most} characters.</source>
        <translation>Ein Feld braucht einen Namen mit bis zu {most} Zeichen.</translation>
    </message>
    <message>
        <source>Give one such as “due date”.</source>
        <translation>Geben Sie einen Namen wie „due date“ an.</translation>
    </message>
    <message>
        <source>A field is named twice.</source>
        <translation>Ein Feld ist doppelt genannt.</translation>
    </message>
    <message>
        <source>Name each field once.</source>
        <translation>Nennen Sie jedes Feld nur einmal.</translation>
    </message>
    <message>
        <source>The day and the month could be either way round.</source>
        <translation>Tag und Monat könnten vertauscht sein.</translation>
    </message>
    <message>
        <source>This may be only part of the name.</source>
        <translation>Dies ist möglicherweise nur ein Teil des Namens.</translation>
    </message>
    <message>
        <source>The file names another company at its top.</source>
        <translation>Oben in der Datei wird ein anderes Unternehmen genannt.</translation>
    </message>
    <message>
        <source>The file does not say plainly who it is from.</source>
        <translation>Aus der Datei geht nicht klar hervor, von wem sie stammt.</translation>
    </message>
    <message>
        <source>The file does not say plainly who it is to.</source>
        <translation>Aus der Datei geht nicht klar hervor, an wen sie gerichtet ist.</translation>
    </message>
    <message>
        <source>The file has several.</source>
        <translation>Die Datei enthält mehrere.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>No file has been read yet.</source>
        <translation>Es wurde noch keine Datei gelesen.</translation>
    </message>
    <message>
        <source>An empty cell means that nothing was found for it in that file.</source>
        <translation>Eine leere Zelle bedeutet, dass in der Datei dazu nichts gefunden wurde.</translation>
    </message>
    <message numerus="yes">
        <source>You corrected {n:,} cell(s).</source>
        <translation>
            <numerusform>Sie haben {n:,} Zelle korrigiert.</numerusform>
            <numerusform>Sie haben {n:,} Zellen korrigiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>Spalte hinzufügen…</translation>
    </message>
    <message numerus="yes">
        <source>The sum of “{field}” lacks {n:,} file(s): {names}.</source>
        <translation>
            <numerusform>In der Summe von „{field}“ fehlt {n:,} Datei: {names}.</numerusform>
            <numerusform>In der Summe von „{field}“ fehlen {n:,} Dateien: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>These have the same values, and may be counted twice: {names}.</source>
        <translation>Diese haben dieselben Werte und werden möglicherweise doppelt gezählt: {names}.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message numerus="yes">
        <source>{done:,} of {n:,} file(s), {time_left} left</source>
        <translation>
            <numerusform>{done:,} von {n:,} Datei, noch {time_left}</numerusform>
            <numerusform>{done:,} von {n:,} Dateien, noch {time_left}</numerusform>
        </translation>
    </message>
    <message>
        <source>The table is ready.</source>
        <translation>Die Tabelle ist fertig.</translation>
    </message>
    <message numerus="yes">
        <source>Table of {n:,} file(s)</source>
        <translation>
            <numerusform>Tabelle aus {n:,} Datei</numerusform>
            <numerusform>Tabelle aus {n:,} Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished: {done:,} of {n:,} file(s).</source>
        <translation>
            <numerusform>Unvollständig: {done:,} von {n:,} Datei.</numerusform>
            <numerusform>Unvollständig: {done:,} von {n:,} Dateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Total so far</source>
        <translation>Bisherige Summe</translation>
    </message>
    <message>
        <source>{field}, in {files}: {doubt}</source>
        <translation>{field} ({files}): {doubt}</translation>
    </message>
    <message numerus="yes">
        <source>{names} and {n:,} more</source>
        <translation>
            <numerusform>{names} und {n:,} weitere</numerusform>
            <numerusform>{names} und {n:,} weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest (95th percentile)</source>
        <translation>Längste (95. Perzentil)</translation>
    </message>
    <message>
        <source>Usual (median)</source>
        <translation>Üblich (Median)</translation>
    </message>
    <message>
        <source>For each person</source>
        <translation>Pro Person</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Seconds before the first word</source>
        <translation>Sekunden bis zum ersten Wort</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>Token pro Sekunde</translation>
    </message>
    <message>
        <source>People at once</source>
        <translation>Personen gleichzeitig</translation>
    </message>
    <message>
        <source>People at once (hollow and dashed: projected)</source>
        <translation>Personen gleichzeitig (hohl und gestrichelt: hochgerechnet)</translation>
    </message>
    <message>
        <source>limit {limit:g}</source>
        <translation>Grenze {limit:g}</translation>
    </message>
    <message>
        <source>The context is too small for this test.</source>
        <translation>Der Kontext ist zu klein für diesen Test.</translation>
    </message>
    <message>
        <source>Choose a larger one.</source>
        <translation>Wählen Sie einen größeren.</translation>
    </message>
    <message>
        <source>Hearthside {version}, {date}</source>
        <translation>Hearthside {version}, {date}</translation>
    </message>
    <message>
        <source>A server&apos;s memory cannot be seen from here.</source>
        <translation>Der Arbeitsspeicher eines Servers ist von hier aus nicht einsehbar.</translation>
    </message>
    <message>
        <source>Memory is Hearthside&apos;s own at its peak, without a graphics card&apos;s.</source>
        <translation>Der Arbeitsspeicher ist der Spitzenwert von Hearthside selbst, ohne den Speicher einer Grafikkarte.</translation>
    </message>
    <message>
        <source>The usual wait is the median, from asking to the first word. The longest waits are the 95th percentile, which is what the limit applies to.</source>
        <translation>Die übliche Wartezeit ist der Median, von der Frage bis zum ersten Wort. Die längsten Wartezeiten sind das 95. Perzentil; dafür gilt die Grenze.</translation>
    </message>
    <message numerus="yes">
        <source>Each request began with a number of its own, so none was helped by another&apos;s cached text: at most {n:,} opening token(s) came from a cache.</source>
        <translation>
            <numerusform>Jede Anfrage begann mit einer eigenen Nummer, sodass keine vom zwischengespeicherten Text einer anderen profitierte: Höchstens {n:,} Token am Anfang kam aus einem Cache.</numerusform>
            <numerusform>Jede Anfrage begann mit einer eigenen Nummer, sodass keine vom zwischengespeicherten Text einer anderen profitierte: Höchstens {n:,} Token am Anfang kamen aus einem Cache.</numerusform>
        </translation>
    </message>
    <message>
        <source>The test was stopped before it had run {names} users.</source>
        <translation>Der Test wurde vor dem Durchlauf mit {names} Personen gestoppt.</translation>
    </message>
    <message numerus="yes">
        <source>Every user made {n:,} request(s) with no pause between them, and all began together. Real people stop to read and think, so a team can be several times the number that is served at once.</source>
        <translation>
            <numerusform>Jede Person stellte {n:,} Anfrage ohne Pause, und alle begannen gleichzeitig. Echte Menschen halten inne, um zu lesen und nachzudenken. Ein Team kann daher mehrmals so groß sein wie die Zahl der gleichzeitig Bedienten.</numerusform>
            <numerusform>Jede Person stellte {n:,} Anfragen ohne Pause dazwischen, und alle begannen gleichzeitig. Echte Menschen halten inne, um zu lesen und nachzudenken. Ein Team kann daher mehrmals so groß sein wie die Zahl der gleichzeitig Bedienten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{summary_share:.0%} of the requests asked for a summary of a page ({page} tokens), and the rest were questions on a passage ({passage} tokens). Replies had up to {reply} tokens. A token is about three quarters of a word.</source>
        <translation>{summary_share:.0%} der Anfragen verlangten die Zusammenfassung einer Seite ({page} Token), die übrigen waren Fragen zu einer Textstelle ({passage} Token). Die Antworten hatten bis zu {reply} Token. Ein Token entspricht etwa drei Vierteln eines Wortes.</translation>
    </message>
    <message>
        <source>The text came from {names} and {more:,} more.</source>
        <translation>Der Text stammte aus {names} und {more:,} weiteren.</translation>
    </message>
    <message>
        <source>The text came from {names}.</source>
        <translation>Der Text stammte aus {names}.</translation>
    </message>
    <message>
        <source>no limit was reached.</source>
        <translation>es wurde keine Grenze erreicht.</translation>
    </message>
    <message>
        <source>Nothing is projected: that takes runs with three numbers of users, or more.</source>
        <translation>Es wird nichts hochgerechnet: Dafür sind Durchläufe mit mindestens drei verschiedenen Personenzahlen nötig.</translation>
    </message>
    <message>
        <source>To check the projections, the run with {users} users was foretold from the smaller runs alone. That was out by {wait} on the longest waits, {each} on each person&apos;s speed and {total} on the speed in all.</source>
        <translation>Zur Prüfung der Hochrechnungen wurde der Durchlauf mit {users} Personen allein aus den kleineren Durchläufen vorhergesagt. Die Abweichung betrug {wait} bei den längsten Wartezeiten, {each} beim Tempo pro Person und {total} beim Gesamttempo.</translation>
    </message>
    <message>
        <source>That is too far out to rely on: run more users instead.</source>
        <translation>Diese Abweichung ist zu groß, um sich darauf zu verlassen: Testen Sie stattdessen mit mehr Personen.</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Usual wait</source>
        <translation>Übliche Wartezeit</translation>
    </message>
    <message>
        <source>Longest waits</source>
        <translation>Längste Wartezeiten</translation>
    </message>
    <message>
        <source>Tokens/s each</source>
        <translation>Token/s pro Person</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Comfortable</source>
        <translation>Flüssig</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No: too slow</source>
        <translation>Nein: zu langsam</translation>
    </message>
    <message>
        <source>{users} (projected)</source>
        <translation>{users} (hochgerechnet)</translation>
    </message>
    <message>
        <source>{first_token_s_p50:.1f} s</source>
        <translation>{first_token_s_p50:.1f} s</translation>
    </message>
    <message>
        <source>{first_token_s_p95:.1f} s</source>
        <translation>{first_token_s_p95:.1f} s</translation>
    </message>
    <message>
        <source>No: long waits</source>
        <translation>Nein: lange Wartezeiten</translation>
    </message>
    <message>
        <source>This computer comfortably serves 1 person at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Dieser Computer bedient 1 Person zur selben Zeit flüssig (je {tokens_per_second:g} Token/s und höchstens {wait_s:g} s Wartezeit)</translation>
    </message>
    <message>
        <source>This computer comfortably serves {count} people at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Dieser Computer bedient {count} Personen zur selben Zeit flüssig (je {tokens_per_second:g} Token/s und höchstens {wait_s:g} s Wartezeit)</translation>
    </message>
    <message>
        <source>This computer comfortably serves at least 1 person at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Dieser Computer bedient mindestens 1 Person zur selben Zeit flüssig (je {tokens_per_second:g} Token/s und höchstens {wait_s:g} s Wartezeit)</translation>
    </message>
    <message>
        <source>This computer comfortably serves at least {count} people at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Dieser Computer bedient mindestens {count} Personen zur selben Zeit flüssig (je {tokens_per_second:g} Token/s und höchstens {wait_s:g} s Wartezeit)</translation>
    </message>
    <message>
        <source>This computer does not serve even 1 person comfortably ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Dieser Computer bedient nicht einmal 1 Person flüssig (je {tokens_per_second:g} Token/s und höchstens {wait_s:g} s Wartezeit)</translation>
    </message>
    <message>
        <source>This computer does not serve {count} people comfortably ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Dieser Computer bedient {count} Personen nicht flüssig (je {tokens_per_second:g} Token/s und höchstens {wait_s:g} s Wartezeit)</translation>
    </message>
    <message>
        <source>This server comfortably serves 1 person at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Dieser Server bedient 1 Person zur selben Zeit flüssig (je {tokens_per_second:g} Token/s und höchstens {wait_s:g} s Wartezeit)</translation>
    </message>
    <message>
        <source>This server comfortably serves {count} people at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Dieser Server bedient {count} Personen zur selben Zeit flüssig (je {tokens_per_second:g} Token/s und höchstens {wait_s:g} s Wartezeit)</translation>
    </message>
    <message>
        <source>This server comfortably serves at least 1 person at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Dieser Server bedient mindestens 1 Person zur selben Zeit flüssig (je {tokens_per_second:g} Token/s und höchstens {wait_s:g} s Wartezeit)</translation>
    </message>
    <message>
        <source>This server comfortably serves at least {count} people at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Dieser Server bedient mindestens {count} Personen zur selben Zeit flüssig (je {tokens_per_second:g} Token/s und höchstens {wait_s:g} s Wartezeit)</translation>
    </message>
    <message>
        <source>This server does not serve even 1 person comfortably ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Dieser Server bedient nicht einmal 1 Person flüssig (je {tokens_per_second:g} Token/s und höchstens {wait_s:g} s Wartezeit)</translation>
    </message>
    <message>
        <source>This server does not serve {count} people comfortably ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Dieser Server bedient {count} Personen nicht flüssig (je {tokens_per_second:g} Token/s und höchstens {wait_s:g} s Wartezeit)</translation>
    </message>
    <message>
        <source>each gets {tokens_per_second:.1f} tokens/s, so the limit is how fast it writes.</source>
        <translation>jede Person erhält {tokens_per_second:.1f} Token/s, der Engpass ist also das Schreibtempo.</translation>
    </message>
    <message>
        <source>waits reach {wait_s:.1f} s, so the limit is how fast it reads.</source>
        <translation>die Wartezeit erreicht {wait_s:.1f} s, der Engpass ist also das Lesetempo.</translation>
    </message>
    <message>
        <source>waits reach {wait_s:.1f} s, so the limit is how many replies it takes on at once.</source>
        <translation>die Wartezeit erreicht {wait_s:.1f} s, der Engpass ist also die Zahl gleichzeitiger Antworten.</translation>
    </message>
    <message>
        <source>waits reach {wait_s:.1f} s, so the limit is how fast it reads, or how many replies it takes on at once.</source>
        <translation>die Wartezeit erreicht {wait_s:.1f} s, der Engpass ist also das Lesetempo oder die Zahl gleichzeitiger Antworten.</translation>
    </message>
    <message>
        <source>with {users}, each gets {tokens_per_second:.1f} tokens/s, so the limit is how fast it writes.</source>
        <translation>bei {users} Personen erhält jede {tokens_per_second:.1f} Token/s, der Engpass ist also das Schreibtempo.</translation>
    </message>
    <message>
        <source>with {users}, waits reach {wait_s:.1f} s, so the limit is how fast it reads.</source>
        <translation>bei {users} Personen erreicht die Wartezeit {wait_s:.1f} s, der Engpass ist also das Lesetempo.</translation>
    </message>
    <message>
        <source>with {users}, waits reach {wait_s:.1f} s, so the limit is how many replies it takes on at once.</source>
        <translation>bei {users} Personen erreicht die Wartezeit {wait_s:.1f} s, der Engpass ist also die Zahl gleichzeitiger Antworten.</translation>
    </message>
    <message>
        <source>with {users}, waits reach {wait_s:.1f} s, so the limit is how fast it reads, or how many replies it takes on at once.</source>
        <translation>bei {users} Personen erreicht die Wartezeit {wait_s:.1f} s, der Engpass ist also das Lesetempo oder die Zahl gleichzeitiger Antworten.</translation>
    </message>
    <message>
        <source>by projection, with {users}, each gets {tokens_per_second:.1f} tokens/s, so the limit is how fast it writes.</source>
        <translation>laut Hochrechnung erhält bei {users} Personen jede {tokens_per_second:.1f} Token/s, der Engpass ist also das Schreibtempo.</translation>
    </message>
    <message>
        <source>by projection, with {users}, waits reach {wait_s:.1f} s, so the limit is how fast it reads.</source>
        <translation>laut Hochrechnung erreicht die Wartezeit bei {users} Personen {wait_s:.1f} s, der Engpass ist also das Lesetempo.</translation>
    </message>
    <message>
        <source>by projection, with {users}, waits reach {wait_s:.1f} s, so the limit is how many replies it takes on at once.</source>
        <translation>laut Hochrechnung erreicht die Wartezeit bei {users} Personen {wait_s:.1f} s, der Engpass ist also die Zahl gleichzeitiger Antworten.</translation>
    </message>
    <message>
        <source>by projection, with {users}, waits reach {wait_s:.1f} s, so the limit is how fast it reads, or how many replies it takes on at once.</source>
        <translation>laut Hochrechnung erreicht die Wartezeit bei {users} Personen {wait_s:.1f} s, der Engpass ist also das Lesetempo oder die Zahl gleichzeitiger Antworten.</translation>
    </message>
    <message>
        <source>Numbers of users must be from 1 to {most_users}.</source>
        <translation>Die Personenzahlen müssen zwischen 1 und {most_users} liegen.</translation>
    </message>
    <message>
        <source>Write them like 1, 2, 4, 8.</source>
        <translation>Schreiben Sie sie so: 1, 2, 4, 8.</translation>
    </message>
    <message>
        <source>Choose 512 tokens or more.</source>
        <translation>Wählen Sie mindestens 512 Token.</translation>
    </message>
    <message>
        <source>Fits this computer</source>
        <translation>Passt zu diesem Computer</translation>
    </message>
    <message>
        <source>Fits if you close other programs</source>
        <translation>Passt, wenn Sie andere Programme schließen</translation>
    </message>
    <message>
        <source>Too large for this computer</source>
        <translation>Zu groß für diesen Computer</translation>
    </message>
    <message>
        <source>Measured while busy</source>
        <translation>Unter Last gemessen</translation>
    </message>
    <message>
        <source>Estimated while busy</source>
        <translation>Unter Last geschätzt</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>{wait_s:.1f} s</source>
        <translation>{wait_s:.1f} s</translation>
    </message>
    <message>
        <source>words a second</source>
        <translation>Wörter pro Sekunde</translation>
    </message>
    <message>
        <source>before it answers</source>
        <translation>bis zur Antwort</translation>
    </message>
    <message>
        <source>for ten pages</source>
        <translation>für zehn Seiten</translation>
    </message>
    <message>
        <source>of memory</source>
        <translation>Arbeitsspeicher</translation>
    </message>
    <message>
        <source>“{text}” is not a model&apos;s name or link on Hugging Face.</source>
        <translation>„{text}“ ist weder Name noch Link eines Modells auf Hugging Face.</translation>
    </message>
    <message>
        <source>Give a name such as unsloth/Qwen3.5-4B-GGUF, or the address of the model&apos;s page.</source>
        <translation>Geben Sie einen Namen wie unsloth/Qwen3.5-4B-GGUF oder die Adresse der Modellseite an.</translation>
    </message>
    <message>
        <source>{repository} is not a chat model.</source>
        <translation>{repository} ist kein Chatmodell.</translation>
    </message>
    <message>
        <source>Could not open {models}</source>
        <translation>{models} konnte nicht geöffnet werden</translation>
    </message>
    <message>
        <source>Your models are in {folder}, which cannot be opened ({fault}).</source>
        <translation>Ihre Modelle liegen im Ordner {folder}, der nicht geöffnet werden kann ({fault}).</translation>
    </message>
    <message>
        <source>Connect that disk, or choose another folder for models.</source>
        <translation>Schließen Sie den Datenträger an, oder wählen Sie einen anderen Ordner für Modelle.</translation>
    </message>
    <message>
        <source>Your organization&apos;s model folder {folder} cannot be opened ({fault}).</source>
        <translation>Der Modellordner Ihrer Organisation, {folder}, kann nicht geöffnet werden ({fault}).</translation>
    </message>
    <message>
        <source>Connect to the office network, or ask your IT department.</source>
        <translation>Verbinden Sie sich mit dem Büronetzwerk, oder wenden Sie sich an Ihre IT-Abteilung.</translation>
    </message>
    <message>
        <source>None of the models that your organization allows is on this computer.</source>
        <translation>Keines der Modelle, die Ihre Organisation zulässt, ist auf diesem Computer vorhanden.</translation>
    </message>
    <message>
        <source>Ask your IT department for one.</source>
        <translation>Bitten Sie Ihre IT-Abteilung um eines.</translation>
    </message>
    <message>
        <source>{name} is a model for another kind of work.</source>
        <translation>{name} ist ein Modell für eine andere Art von Aufgaben.</translation>
    </message>
    <message>
        <source>Choose another model.</source>
        <translation>Wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>No office server has been added.</source>
        <translation>Es wurde kein Büroserver hinzugefügt.</translation>
    </message>
    <message>
        <source>Run “hearthside models connect URL”.</source>
        <translation>Führen Sie „hearthside models connect URL“ aus.</translation>
    </message>
    <message>
        <source>There is no model called “{model_id}”.</source>
        <translation>Es gibt kein Modell namens „{model_id}“.</translation>
    </message>
    <message>
        <source>Run “hearthside models list” to see the ids, or give the path of a .gguf file.</source>
        <translation>Führen Sie „hearthside models list“ aus, um die IDs zu sehen, oder geben Sie den Pfad einer .gguf-Datei an.</translation>
    </message>
    <message>
        <source>{model_id} is not installed.</source>
        <translation>{model_id} ist nicht installiert.</translation>
    </message>
    <message>
        <source>Run “hearthside models get {model_id}”.</source>
        <translation>Führen Sie „hearthside models get {model_id}“ aus.</translation>
    </message>
    <message>
        <source>{name} is a helper model, which cannot be used in place.</source>
        <translation>{name} ist ein Hilfsmodell und kann nicht an seinem Speicherort verwendet werden.</translation>
    </message>
    <message>
        <source>Add a copy of it instead.</source>
        <translation>Fügen Sie stattdessen eine Kopie davon hinzu.</translation>
    </message>
    <message>
        <source>Models are now kept in {folder}.</source>
        <translation>Modelle werden jetzt in {folder} gespeichert.</translation>
    </message>
    <message>
        <source>Those in the old folder could not be brought along.</source>
        <translation>Die Modelle im alten Ordner konnten nicht übernommen werden.</translation>
    </message>
    <message>
        <source>An office server has no file to check.</source>
        <translation>Ein Büroserver hat keine Datei, die geprüft werden kann.</translation>
    </message>
    <message>
        <source>{name} is intact.</source>
        <translation>{name} ist unversehrt.</translation>
    </message>
    <message>
        <source>{name} is complete. No hash is known to check it against.</source>
        <translation>{name} ist vollständig. Es ist keine Prüfsumme zum Abgleich bekannt.</translation>
    </message>
    <message>
        <source>{name} is provided for everyone who uses this computer.</source>
        <translation>{name} ist für alle bereitgestellt, die diesen Computer verwenden.</translation>
    </message>
    <message>
        <source>Only an administrator can remove it, by deleting {path}.</source>
        <translation>Nur ein Administrator kann es entfernen, indem er {path} löscht.</translation>
    </message>
    <message>
        <source>Recordings and dictation need a speech model, and your organization provides none.</source>
        <translation>Für Aufnahmen und Diktate ist ein Spracherkennungsmodell nötig, und Ihre Organisation stellt keines bereit.</translation>
    </message>
    <message>
        <source>Ask your IT department for one. A transcript from Teams or Zoom needs no model.</source>
        <translation>Bitten Sie Ihre IT-Abteilung um eines. Für ein Transkript aus Teams oder Zoom ist kein Modell nötig.</translation>
    </message>
    <message>
        <source>These passages bear on the question, the likeliest first:</source>
        <translation>Diese Textstellen betreffen die Frage, die wahrscheinlichste zuerst:</translation>
    </message>
    <message>
        <source>I found no answer to this.</source>
        <translation>Ich habe dazu keine Antwort gefunden.</translation>
    </message>
    <message>
        <source>Nothing so far.</source>
        <translation>Bisher nichts.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} less likely passage(s) are left out.</source>
        <translation>
            <numerusform>{n:,} weniger wahrscheinliche Textstelle wurde weggelassen.</numerusform>
            <numerusform>{n:,} weniger wahrscheinliche Textstellen wurden weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model read all {words:,} words.</source>
        <translation>Das Modell hat alle {words:,} Wörter gelesen.</translation>
    </message>
    <message>
        <source>a link or a cross-reference came back changed</source>
        <translation>Ein Link oder Querverweis kam verändert zurück</translation>
    </message>
    <message>
        <source>the model did not finish it</source>
        <translation>Das Modell hat den Text nicht fertiggestellt</translation>
    </message>
    <message>
        <source>it came back empty</source>
        <translation>Das Ergebnis war leer</translation>
    </message>
    <message>
        <source>the model left a part of it out</source>
        <translation>Das Modell hat einen Teil ausgelassen</translation>
    </message>
    <message>
        <source>a number came back changed or missing</source>
        <translation>Eine Zahl kam verändert zurück oder fehlte</translation>
    </message>
    <message>
        <source>it came back far too short</source>
        <translation>Das Ergebnis war viel zu kurz</translation>
    </message>
    <message>
        <source>it came back no shorter</source>
        <translation>Das Ergebnis war nicht kürzer</translation>
    </message>
    <message>
        <source>it came back far too long</source>
        <translation>Das Ergebnis war viel zu lang</translation>
    </message>
    <message>
        <source>the model talked about it instead</source>
        <translation>Das Modell hat den Text stattdessen kommentiert</translation>
    </message>
    <message>
        <source>it came back in English</source>
        <translation>Das Ergebnis war auf Englisch</translation>
    </message>
    <message>
        <source>it came back untranslated</source>
        <translation>Das Ergebnis war nicht übersetzt</translation>
    </message>
    <message>
        <source>The model has too little room for this job.</source>
        <translation>Das Modell hat zu wenig Platz für diese Aufgabe.</translation>
    </message>
    <message>
        <source>Choose a larger context, or allow longer replies.</source>
        <translation>Wählen Sie einen größeren Kontext, oder lassen Sie längere Antworten zu.</translation>
    </message>
    <message>
        <source>To keep a file&apos;s layout, do one file at a time.</source>
        <translation>Um das Layout einer Datei beizubehalten, bearbeiten Sie jeweils nur eine Datei.</translation>
    </message>
    <message>
        <source>To keep the layout, save the file again in Office and add it anew.</source>
        <translation>Um das Layout beizubehalten, speichern Sie die Datei in Office erneut und fügen Sie sie neu hinzu.</translation>
    </message>
    <message>
        <source>To keep the layout, add the file as .docx, .pptx or .xlsx.</source>
        <translation>Um das Layout beizubehalten, fügen Sie die Datei als .docx, .pptx oder .xlsx hinzu.</translation>
    </message>
    <message>
        <source>This can be saved only as text. {advice}</source>
        <translation>Dies kann nur als Text gespeichert werden. {advice}</translation>
    </message>
    <message>
        <source>In the saved file, check which of these words are bold or linked.</source>
        <translation>Prüfen Sie in der gespeicherten Datei, welche dieser Wörter fett oder verlinkt sind.</translation>
    </message>
    <message>
        <source>This was made from the original file. To go on from the last result, save that and add it.</source>
        <translation>Dies wurde aus der Originaldatei erstellt. Um mit dem letzten Ergebnis weiterzuarbeiten, speichern Sie es und fügen Sie es hinzu.</translation>
    </message>
    <message>
        <source>proofread</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>shortened</source>
        <translation>gekürzt</translation>
    </message>
    <message>
        <source>formal</source>
        <translation>förmlich</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>vereinfacht</translation>
    </message>
    <message>
        <source>rewritten</source>
        <translation>umformuliert</translation>
    </message>
    <message>
        <source>Kept as it was: {fault}.</source>
        <translation>Unverändert gelassen: {fault}.</translation>
    </message>
    <message>
        <source>Partly kept as it was: {fault}.</source>
        <translation>Teilweise unverändert gelassen: {fault}.</translation>
    </message>
    <message>
        <source>Not in the dictionary, and left as typed: {words}</source>
        <translation>Nicht im Wörterbuch und unverändert gelassen: {words}</translation>
    </message>
    <message>
        <source>Left as they are in the file: {parts}.</source>
        <translation>In der Datei unverändert gelassen: {parts}.</translation>
    </message>
    <message>
        <source>The model can add or drop a detail. Compare this with your own text.</source>
        <translation>Das Modell kann Einzelheiten hinzufügen oder weglassen. Vergleichen Sie dies mit Ihrem Text.</translation>
    </message>
    <message>
        <source>A model&apos;s translation can change the meaning and still read well. Have it read by someone who knows {language}.</source>
        <translation>Die Übersetzung eines Modells kann den Sinn verändern und sich trotzdem gut lesen. Lassen Sie sie von jemandem lesen, der die Sprache ({language}) beherrscht.</translation>
    </message>
    <message>
        <source>The text is ready.</source>
        <translation>Der Text ist fertig.</translation>
    </message>
    <message>
        <source>{what}, unfinished</source>
        <translation>{what}, unvollständig</translation>
    </message>
    <message>
        <source>Unfinished. The rest of the text is missing.</source>
        <translation>Unvollständig. Der Rest des Textes fehlt.</translation>
    </message>
    <message>
        <source>Term and renewal</source>
        <translation>Laufzeit und Verlängerung</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Finanzielles</translation>
    </message>
    <message>
        <source>Duties</source>
        <translation>Pflichten</translation>
    </message>
    <message>
        <source>How to end it</source>
        <translation>Kündigung</translation>
    </message>
    <message>
        <source>Liability</source>
        <translation>Haftung</translation>
    </message>
    <message>
        <source>Dates for the diary</source>
        <translation>Termine zum Vormerken</translation>
    </message>
    <message>
        <source>“{title}” is between {parties}.</source>
        <translation>Die Parteien von „{title}“ sind {parties}.</translation>
    </message>
    <message>
        <source>This is a contract between {parties}.</source>
        <translation>Die Parteien dieses Vertrags sind {parties}.</translation>
    </message>
    <message>
        <source>{date}: the last day of the first term (worked out).</source>
        <translation>{date}: letzter Tag der ersten Laufzeit (errechnet).</translation>
    </message>
    <message>
        <source>Before {date}: give notice, if it is not to renew (worked out).</source>
        <translation>Vor dem {date}: kündigen, wenn sich der Vertrag nicht verlängern soll (errechnet).</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} und {last}</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more, which a longer summary lists.</source>
        <translation>
            <numerusform>{n:,} weiterer Punkt, den eine längere Zusammenfassung aufführt.</numerusform>
            <numerusform>{n:,} weitere Punkte, die eine längere Zusammenfassung aufführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Beschlüsse</translation>
    </message>
    <message>
        <source>Turned down or put off</source>
        <translation>Abgelehnt oder vertagt</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Next meeting</source>
        <translation>Nächste Besprechung</translation>
    </message>
    <message>
        <source>Those who spoke were {people}.</source>
        <translation>Wortbeiträge: {people}.</translation>
    </message>
    <message>
        <source>Changed: {later} Before that: {first}</source>
        <translation>Geändert: {later} Zuvor: {first}</translation>
    </message>
    <message>
        <source>Nearest to “{focus}”</source>
        <translation>Am passendsten zu „{focus}“</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>Empfehlungen</translation>
    </message>
    <message>
        <source>Time allowed, and dates</source>
        <translation>Fristen und Termine</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>Nicht erlaubt</translation>
    </message>
    <message>
        <source>Duties and rights</source>
        <translation>Pflichten und Rechte</translation>
    </message>
    <message>
        <source>“{title}”, from {author}.</source>
        <translation>„{title}“, von {author}.</translation>
    </message>
    <message>
        <source>Where it stands now</source>
        <translation>Aktueller Stand</translation>
    </message>
    <message>
        <source>Who is to do what</source>
        <translation>Wer was zu tun hat</translation>
    </message>
    <message>
        <source>From earlier messages</source>
        <translation>Aus früheren Nachrichten</translation>
    </message>
    <message>
        <source>Changed since, wholly or in part</source>
        <translation>Inzwischen ganz oder teilweise geändert</translation>
    </message>
    <message>
        <source>A mail thread between {people}</source>
        <translation>Ein E-Mail-Verlauf (beteiligt: {people})</translation>
    </message>
    <message>
        <source>A mail from {sender} to {people}</source>
        <translation>Eine E-Mail von {sender} an {people}</translation>
    </message>
    <message>
        <source>A mail from {sender}</source>
        <translation>Eine E-Mail von {sender}</translation>
    </message>
    <message>
        <source>{mail}, about “{subject}”</source>
        <translation>{mail} zum Thema „{subject}“</translation>
    </message>
    <message>
        <source>The latest message is from {sender}.</source>
        <translation>Die neueste Nachricht stammt von {sender}.</translation>
    </message>
    <message>
        <source>The reader</source>
        <translation>Empfänger</translation>
    </message>
    <message>
        <source>The sender</source>
        <translation>Absender</translation>
    </message>
    <message>
        <source>{owner}, from an earlier message</source>
        <translation>{owner}, aus einer früheren Nachricht</translation>
    </message>
    <message>
        <source>Decisions and actions are found by their wording, so some may be missing.</source>
        <translation>Beschlüsse und Aufgaben werden an ihrer Formulierung erkannt, daher können einige fehlen.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Die Tabelle</translation>
    </message>
    <message>
        <source>Not described here, though you can ask about them: {names}.</source>
        <translation>Hier nicht beschrieben, Sie können aber danach fragen: {names}.</translation>
    </message>
    <message>
        <source>Other tables</source>
        <translation>Weitere Tabellen</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} row(s), with the columns {names}.</source>
        <translation>
            <numerusform>{n:,} Zeile mit den Spalten {names}.</numerusform>
            <numerusform>{n:,} Zeilen mit den Spalten {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{column} runs from {first} to {last}.</source>
        <translation>{column} reicht von {first} bis {last}.</translation>
    </message>
    <message>
        <source>The table’s unit: {unit}.</source>
        <translation>Einheit der Tabelle: {unit}.</translation>
    </message>
    <message>
        <source>{column} comes to {total} in all.</source>
        <translation>{column} ergibt insgesamt {total}.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message numerus="yes">
        <source>That is without {n:,} row(s) with no figure there.</source>
        <translation>
            <numerusform>Nicht enthalten ist {n:,} Zeile, in der dort keine Zahl steht.</numerusform>
            <numerusform>Nicht enthalten sind {n:,} Zeilen, in denen dort keine Zahl steht.</numerusform>
        </translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilenanzahl</translation>
    </message>
    <message numerus="yes">
        <source>{column} has {n:,} value(s). The largest by {by}: {groups}.</source>
        <translation>
            <numerusform>{column} hat {n:,} Wert. Am größten nach {by}: {groups}.</numerusform>
            <numerusform>{column} hat {n:,} Werte. Die größten nach {by}: {groups}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model&apos;s context is too small for a summary.</source>
        <translation>Der Kontext des Modells ist zu klein für eine Zusammenfassung.</translation>
    </message>
    <message>
        <source>(Unchecked: a figure or name in this was not found in the document.)</source>
        <translation>(Ungeprüft: Eine Zahl oder ein Name hieraus wurde im Dokument nicht gefunden.)</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Key passages, picked without the model</source>
        <translation>Wichtigste Textstellen, ohne das Modell ausgewählt</translation>
    </message>
    <message>
        <source>Key facts, in the document’s own words</source>
        <translation>Wichtigste Fakten, im Wortlaut des Dokuments</translation>
    </message>
    <message>
        <source>From start to end</source>
        <translation>Von Anfang bis Ende</translation>
    </message>
    <message>
        <source>Other key facts</source>
        <translation>Weitere wichtige Fakten</translation>
    </message>
    <message>
        <source>Also, in the model’s words</source>
        <translation>Außerdem, in den Worten des Modells</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s), {words:,} words in all.</source>
        <translation>
            <numerusform>{n:,} Datei, insgesamt {words:,} Wörter.</numerusform>
            <numerusform>{n:,} Dateien, insgesamt {words:,} Wörter.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model has not begun to read.</source>
        <translation>Das Modell hat noch nicht zu lesen begonnen.</translation>
    </message>
    <message>
        <source>Computed from every row, without the model.</source>
        <translation>Aus allen Zeilen berechnet, ohne das Modell.</translation>
    </message>
    <message>
        <source>The model read all {words:,} words outside the spreadsheets, whose every row was counted.</source>
        <translation>Das Modell hat alle {words:,} Wörter außerhalb der Tabellen gelesen; in den Tabellen wurde jede Zeile mitgezählt.</translation>
    </message>
    <message>
        <source>So far the model read {percent}% of the text ({read:,} of {words:,} words).</source>
        <translation>Bisher hat das Modell {percent}&#xa0;% des Textes gelesen ({read:,} von {words:,} Wörtern).</translation>
    </message>
    <message>
        <source>The model could read none of it in {duration}.</source>
        <translation>Das Modell konnte in {duration} nichts davon lesen.</translation>
    </message>
    <message>
        <source>To fit {duration}, the model read {percent}% of the text ({read:,} of {words:,} words), in passages from all along it.</source>
        <translation>Um mit {duration} auszukommen, hat das Modell {percent}&#xa0;% des Textes gelesen ({read:,} von {words:,} Wörtern), in Textstellen aus allen Teilen.</translation>
    </message>
    <message>
        <source>Summarizing</source>
        <translation>Zusammenfassen</translation>
    </message>
    <message>
        <source>The summary will take {time_left}</source>
        <translation>Die Zusammenfassung dauert {time_left}</translation>
    </message>
    <message>
        <source>The full summary will take {time_left}</source>
        <translation>Die vollständige Zusammenfassung dauert {time_left}</translation>
    </message>
    <message>
        <source>All read. Writing the overview, {time_left} left</source>
        <translation>Alles gelesen. Überblick wird geschrieben, noch {time_left}</translation>
    </message>
    <message>
        <source>Read {percent}% of the text, {time_left} left</source>
        <translation>{percent}&#xa0;% des Textes gelesen, noch {time_left}</translation>
    </message>
    <message>
        <source>The summary is ready.</source>
        <translation>Die Zusammenfassung ist fertig.</translation>
    </message>
    <message>
        <source>Choose “I have one minute” while it runs, so that it reads only key passages.</source>
        <translation>Wählen Sie währenddessen „Ich habe eine Minute“, damit nur die wichtigsten Textstellen gelesen werden.</translation>
    </message>
    <message>
        <source>Summary of {title}</source>
        <translation>Zusammenfassung von {title}</translation>
    </message>
    <message>
        <source>Another table in the file could answer this too.</source>
        <translation>Auch eine andere Tabelle in der Datei könnte dies beantworten.</translation>
    </message>
    <message>
        <source>Not read in this file: {places}.</source>
        <translation>In dieser Datei nicht gelesen: {places}.</translation>
    </message>
    <message>
        <source>From {table}.</source>
        <translation>Quelle: {table}.</translation>
    </message>
    <message>
        <source>Which column do you mean?</source>
        <translation>Welche Spalte meinen Sie?</translation>
    </message>
    <message>
        <source>Which row do you mean?</source>
        <translation>Welche Zeile meinen Sie?</translation>
    </message>
    <message>
        <source>Which column should the rows be grouped by?</source>
        <translation>Nach welcher Spalte sollen die Zeilen gruppiert werden?</translation>
    </message>
    <message>
        <source>More than one table could answer this. Which do you mean?</source>
        <translation>Mehrere Tabellen könnten dies beantworten. Welche meinen Sie?</translation>
    </message>
    <message>
        <source>I cannot compute that: the table has no column of figures.</source>
        <translation>Das kann ich nicht berechnen: Die Tabelle hat keine Spalte mit Zahlen.</translation>
    </message>
    <message>
        <source>I cannot tell which two figures to compare. Name both, as the table does.</source>
        <translation>Ich kann nicht erkennen, welche zwei Zahlen ich vergleichen soll. Nennen Sie beide so, wie sie in der Tabelle heißen.</translation>
    </message>
    <message>
        <source>I cannot compute that in one step. Ask for one comparison at a time.</source>
        <translation>Das kann ich nicht in einem Schritt berechnen. Fragen Sie jeweils nach einem Vergleich.</translation>
    </message>
    <message>
        <source>The last question had no answer to build on. Ask the whole of this one.</source>
        <translation>Zur letzten Frage gab es keine Antwort, auf der ich aufbauen kann. Stellen Sie diese Frage vollständig.</translation>
    </message>
    <message>
        <source>Do you mean one of these?</source>
        <translation>Meinen Sie etwas hiervon?</translation>
    </message>
    <message>
        <source>Choose “Save as…” under a table, or “Show the rows” under an answer, to save it for Excel.</source>
        <translation>Wählen Sie „Speichern unter…“ unter einer Tabelle oder „Zeilen anzeigen“ unter einer Antwort, um sie für Excel zu speichern.</translation>
    </message>
    <message>
        <source>Rows that are partly paid were counted in full.</source>
        <translation>Teilweise bezahlte Zeilen wurden voll gezählt.</translation>
    </message>
    <message>
        <source>“Worst” was taken to mean lowest. If more is worse, ask for the highest.</source>
        <translation>„Worst“ wurde als niedrigster Wert verstanden. Wenn mehr schlechter ist, fragen Sie mit „highest“.</translation>
    </message>
    <message>
        <source>No row matches.</source>
        <translation>Keine Zeile passt.</translation>
    </message>
    <message>
        <source>That cannot be computed, since it would divide by zero.</source>
        <translation>Das lässt sich nicht berechnen, da durch null geteilt würde.</translation>
    </message>
    <message>
        <source>These amounts are in different currencies. Ask about one of them.</source>
        <translation>Diese Beträge haben verschiedene Währungen. Fragen Sie nach einer davon.</translation>
    </message>
    <message>
        <source>I cannot compute that: nothing in the table matches “{words}”.</source>
        <translation>Das kann ich nicht berechnen: Nichts in der Tabelle passt zu „{words}“.</translation>
    </message>
    <message>
        <source>No row is called “{words}”. Do you mean one of these?</source>
        <translation>Keine Zeile heißt „{words}“. Meinen Sie eine von diesen?</translation>
    </message>
    <message>
        <source>No column is called “{words}”.</source>
        <translation>Keine Spalte heißt „{words}“.</translation>
    </message>
    <message>
        <source>Its columns are {names}.</source>
        <translation>Die Spalten sind {names}.</translation>
    </message>
    <message>
        <source>I cannot compute that, because of “{word}”. I can look up, count, add up, average, rank and compare.</source>
        <translation>Das kann ich wegen „{word}“ nicht berechnen. Ich kann nachschlagen, zählen, addieren, Mittelwerte und Rangfolgen bilden und vergleichen.</translation>
    </message>
    <message>
        <source>I cannot tell what “{word}” applies to. I can leave out rows by a value, or find empty cells, but not find what the table has no row for.</source>
        <translation>Ich kann nicht erkennen, worauf sich „{word}“ bezieht. Ich kann Zeilen anhand eines Wertes auslassen oder leere Zellen finden, aber nichts finden, wofür die Tabelle keine Zeile hat.</translation>
    </message>
    <message>
        <source>Answer without “{words}”</source>
        <translation>Ohne „{words}“ antworten</translation>
    </message>
    <message>
        <source>Nothing in the table matches “{words}”, so that played no part.</source>
        <translation>Nichts in der Tabelle passt zu „{words}“, daher wurde das nicht berücksichtigt.</translation>
    </message>
    <message>
        <source>“{words}” was taken to mean “{name}”.</source>
        <translation>„{words}“ wurde als „{name}“ verstanden.</translation>
    </message>
    <message>
        <source>Other rows fit the question as well as “{label}” does.</source>
        <translation>Andere Zeilen passen ebenso gut zur Frage wie „{label}“.</translation>
    </message>
    <message>
        <source>Total of {section}</source>
        <translation>Summe von {section}</translation>
    </message>
    <message>
        <source>up to {day}</source>
        <translation>bis {day}</translation>
    </message>
    <message>
        <source>from {day} on</source>
        <translation>ab {day}</translation>
    </message>
    <message>
        <source>in {period}</source>
        <translation>im Zeitraum {period}</translation>
    </message>
    <message>
        <source>from {first} to {last}</source>
        <translation>von {first} bis {last}</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} row(s) with text such as “{text}” in {column} could not be counted there.</source>
        <translation>
            <numerusform>{n:,} Zeile mit Text wie „{text}“ in {column} konnte dort nicht mitgezählt werden.</numerusform>
            <numerusform>{n:,} Zeilen mit Text wie „{text}“ in {column} konnten dort nicht mitgezählt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dates in {column} are all {period}.</source>
        <translation>Alle Datumsangaben in {column}: {period}.</translation>
    </message>
    <message numerus="yes">
        <source>This leaves out {n:,} row(s) with no currency.</source>
        <translation>
            <numerusform>Nicht enthalten ist {n:,} Zeile ohne Währung.</numerusform>
            <numerusform>Nicht enthalten sind {n:,} Zeilen ohne Währung.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table covers more than one year, and all of them were counted.</source>
        <translation>Die Tabelle umfasst mehrere Jahre, und alle wurden mitgezählt.</translation>
    </message>
    <message numerus="yes">
        <source>This lacks {n:,} file(s) in which no figure was found.</source>
        <translation>
            <numerusform>Hier fehlt {n:,} Datei, in der keine Zahl gefunden wurde.</numerusform>
            <numerusform>Hier fehlen {n:,} Dateien, in denen keine Zahl gefunden wurde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This rests on {n:,} row(s) with a cell to check. {note}</source>
        <translation>
            <numerusform>Dies beruht auf {n:,} Zeile mit einer zu prüfenden Zelle. {note}</numerusform>
            <numerusform>Dies beruht auf {n:,} Zeilen mit einer zu prüfenden Zelle. {note}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This leaves out {n:,} cell(s) with no figure.</source>
        <translation>
            <numerusform>Nicht enthalten ist {n:,} Zelle ohne Zahl.</numerusform>
            <numerusform>Nicht enthalten sind {n:,} Zellen ohne Zahl.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out as totals: {rows}.</source>
        <translation>Als Summen ausgelassen: {rows}.</translation>
    </message>
    <message>
        <source>The table’s own totals were not counted again.</source>
        <translation>Die Summen der Tabelle selbst wurden nicht noch einmal mitgezählt.</translation>
    </message>
    <message>
        <source>The table’s own total of {column} is {stated}, which its rows do not add up to.</source>
        <translation>Die Tabelle nennt für {column} die Summe {stated}, ihre Zeilen ergeben aber etwas anderes.</translation>
    </message>
    <message>
        <source>There is no figure for this: {what}.</source>
        <translation>Dafür gibt es keine Zahl: {what}.</translation>
    </message>
    <message>
        <source>Amounts that the table has as negative were compared by their size.</source>
        <translation>Beträge, die in der Tabelle negativ sind, wurden ohne Vorzeichen verglichen.</translation>
    </message>
    <message>
        <source>{amount} percentage points</source>
        <translation>{amount} Prozentpunkte</translation>
    </message>
    <message>
        <source>Up {size}</source>
        <translation>Anstieg um {size}</translation>
    </message>
    <message>
        <source>Down {size}</source>
        <translation>Rückgang um {size}</translation>
    </message>
    <message>
        <source>No change: {size}</source>
        <translation>Keine Veränderung: {size}</translation>
    </message>
    <message>
        <source>The change from {first} to {second}.</source>
        <translation>Die Veränderung von {first} zu {second}.</translation>
    </message>
    <message>
        <source>A difference of {size}</source>
        <translation>Differenz: {size}</translation>
    </message>
    <message>
        <source>{first} is {size} less than {second}.</source>
        <translation>{first} ist um {size} kleiner als {second}.</translation>
    </message>
    <message>
        <source>{first} is {size} more than {second}.</source>
        <translation>{first} ist um {size} größer als {second}.</translation>
    </message>
    <message>
        <source>{first}, divided by {second}.</source>
        <translation>{first}, geteilt durch {second}.</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Week starting</source>
        <translation>Woche ab</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Quarter</source>
        <translation>Quartal</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Day of the week</source>
        <translation>Wochentag</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>under</source>
        <translation>unter</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>over</source>
        <translation>über</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>{figure} by {groups}</source>
        <translation>{figure} nach {groups}</translation>
    </message>
    <message>
        <source>{figure} where {conditions}</source>
        <translation>{figure} (Bedingung: {conditions})</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} bis {last}</translation>
    </message>
    <message>
        <source>{cells} divided by {other}</source>
        <translation>{cells} geteilt durch {other}</translation>
    </message>
    <message>
        <source>{cells} less {other}</source>
        <translation>{cells} minus {other}</translation>
    </message>
    <message>
        <source>Sum of {cells}</source>
        <translation>Summe von {cells}</translation>
    </message>
    <message>
        <source>Average of {cells}</source>
        <translation>Mittelwert von {cells}</translation>
    </message>
    <message>
        <source>Largest {cells}</source>
        <translation>Maximum von {cells}</translation>
    </message>
    <message>
        <source>Smallest {cells}</source>
        <translation>Minimum von {cells}</translation>
    </message>
    <message>
        <source>Number of different values in {cells}</source>
        <translation>Anzahl verschiedener Werte in {cells}</translation>
    </message>
    <message>
        <source>Number of rows</source>
        <translation>Anzahl der Zeilen</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>(leer)</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>the label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>{column} is not {value}</source>
        <translation>{column} ist nicht {value}</translation>
    </message>
    <message>
        <source>{column} is {value}</source>
        <translation>{column} ist {value}</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more</source>
        <translation>
            <numerusform>{n:,} weitere</numerusform>
            <numerusform>{n:,} weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Insgesamt</translation>
    </message>
    <message numerus="yes">
        <source>The last {n:,} group(s) are left out of the list.</source>
        <translation>
            <numerusform>Die letzte Gruppe ist in der Liste nicht aufgeführt.</numerusform>
            <numerusform>Die letzten {n:,} Gruppen sind in der Liste nicht aufgeführt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more tie with the last.</source>
        <translation>
            <numerusform>{n:,} weiterer Eintrag liegt gleichauf mit dem letzten.</numerusform>
            <numerusform>{n:,} weitere Einträge liegen gleichauf mit dem letzten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Largest first. {method}</source>
        <translation>Größte zuerst. {method}</translation>
    </message>
    <message>
        <source>Smallest first. {method}</source>
        <translation>Kleinste zuerst. {method}</translation>
    </message>
    <message numerus="yes">
        <source>The average of {n:,} sum(s). {method}</source>
        <translation>
            <numerusform>Der Mittelwert aus {n:,} Summe. {method}</numerusform>
            <numerusform>Der Mittelwert aus {n:,} Summen. {method}</numerusform>
        </translation>
    </message>
    <message>
        <source>That cell is empty.</source>
        <translation>Diese Zelle ist leer.</translation>
    </message>
    <message>
        <source>As the table has it.</source>
        <translation>Wie in der Tabelle angegeben.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The latest row</source>
        <translation>Die neueste Zeile</translation>
    </message>
    <message>
        <source>The earliest row</source>
        <translation>Die älteste Zeile</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message numerus="yes">
        <source>The first {n:,} are listed.</source>
        <translation>
            <numerusform>Die erste ist aufgeführt.</numerusform>
            <numerusform>Die ersten {n:,} sind aufgeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>No figure</source>
        <translation>Keine Zahl</translation>
    </message>
    <message numerus="yes">
        <source>{what}: all {n:,} row(s).</source>
        <translation>
            <numerusform>{what}: die einzige Zeile.</numerusform>
            <numerusform>{what}: alle {n:,} Zeilen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{what}: {some:,} of {n:,} row(s).</source>
        <translation>
            <numerusform>{what}: {some:,} von {n:,} Zeile.</numerusform>
            <numerusform>{what}: {some:,} von {n:,} Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table was made before {names} came.</source>
        <translation>Die Tabelle wurde vor dem Hinzufügen von {names} erstellt.</translation>
    </message>
    <message>
        <source>The table has changed since this answer.</source>
        <translation>Die Tabelle hat sich seit dieser Antwort geändert.</translation>
    </message>
    <message>
        <source>Ask again.</source>
        <translation>Fragen Sie erneut.</translation>
    </message>
    <message>
        <source>the table above</source>
        <translation>Tabelle oben</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more row(s) are in the saved table.</source>
        <translation>
            <numerusform>Die gespeicherte Tabelle enthält {n:,} weitere Zeile.</numerusform>
            <numerusform>Die gespeicherte Tabelle enthält {n:,} weitere Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not write the index of {name}</source>
        <translation>Der Index von {name} konnte nicht geschrieben werden</translation>
    </message>
    <message>
        <source>Could not remove the index of {name}</source>
        <translation>Der Index von {name} konnte nicht entfernt werden</translation>
    </message>
    <message>
        <source>The disk is full, so {name} could not be indexed.</source>
        <translation>Der Datenträger ist voll, daher konnte {name} nicht indiziert werden.</translation>
    </message>
    <message>
        <source>The index of {name} cannot be used: {why}.</source>
        <translation>Der Index von {name} kann nicht verwendet werden: {why}.</translation>
    </message>
    <message>
        <source>Check the disk, then try again.</source>
        <translation>Prüfen Sie den Datenträger, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The index of {name} was damaged, and is being made again.</source>
        <translation>Der Index von {name} war beschädigt und wird neu erstellt.</translation>
    </message>
    <message>
        <source>Ask again when the folder has been read.</source>
        <translation>Fragen Sie erneut, wenn der Ordner gelesen ist.</translation>
    </message>
    <message>
        <source>{path} is not a folder, or is out of reach.</source>
        <translation>{path} ist kein Ordner oder nicht erreichbar.</translation>
    </message>
    <message>
        <source>Choose the folder that holds the files.</source>
        <translation>Wählen Sie den Ordner, der die Dateien enthält.</translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation>Er antwortet nicht</translation>
    </message>
    <message>
        <source>The file has changed since, or its folder is no longer remembered.</source>
        <translation>Die Datei wurde inzwischen geändert, oder ihr Ordner ist nicht mehr gemerkt.</translation>
    </message>
    <message>
        <source>In {where}</source>
        <translation>In {where}</translation>
    </message>
    <message>
        <source>No folder is remembered as “{name}”.</source>
        <translation>Es gibt keinen gemerkten Ordner namens „{name}“.</translation>
    </message>
    <message>
        <source>Run “hearthside folders list” to see their names.</source>
        <translation>Führen Sie „hearthside folders list“ aus, um die Namen zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>A folder&apos;s name has from 1 to {n} characters.</source>
        <translation>
            <numerusform>Ein Ordnername hat 1 bis {n} Zeichen.</numerusform>
            <numerusform>Ein Ordnername hat 1 bis {n} Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another folder is remembered as “{name}”.</source>
        <translation>Ein anderer gemerkter Ordner heißt bereits „{name}“.</translation>
    </message>
    <message>
        <source>Could not remember {name}</source>
        <translation>Hearthside konnte sich {name} nicht merken</translation>
    </message>
    <message>
        <source>Your organization provides the folder {name}.</source>
        <translation>Der Ordner {name} wird von Ihrer Organisation bereitgestellt.</translation>
    </message>
    <message>
        <source>You can switch it off for a chat, or ask your IT department.</source>
        <translation>Sie können ihn für einen Chat ausschalten oder sich an Ihre IT-Abteilung wenden.</translation>
    </message>
    <message>
        <source>Could not forget {name}</source>
        <translation>Hearthside konnte {name} nicht vergessen</translation>
    </message>
    <message>
        <source>It is only in the cloud, and was not downloaded. Right-click it, and choose to keep it on this device.</source>
        <translation>Die Datei liegt nur in der Cloud und wurde nicht heruntergeladen. Klicken Sie mit der rechten Maustaste darauf, und wählen Sie „Immer auf diesem Gerät beibehalten“.</translation>
    </message>
    <message>
        <source>Its drive is out of reach, so its files are as they were last read.</source>
        <translation>Das Laufwerk ist nicht erreichbar. Die Dateien haben daher den zuletzt gelesenen Stand.</translation>
    </message>
    <message>
        <source>It is a link to a folder, or a device. Remember what it leads to instead.</source>
        <translation>Dies ist eine Verknüpfung mit einem Ordner oder ein Gerät. Fügen Sie stattdessen das Ziel als Ordner hinzu.</translation>
    </message>
    <message>
        <source>The folder {name} is out of reach: {reason}.</source>
        <translation>Der Ordner {name} ist nicht erreichbar: {reason}.</translation>
    </message>
    <message>
        <source>Connect to its drive or network. If it has moved, forget it and add it again.</source>
        <translation>Verbinden Sie sich mit seinem Laufwerk oder Netzwerk. Wenn er verschoben wurde, wählen Sie „Vergessen“ und fügen Sie ihn erneut hinzu.</translation>
    </message>
    <message>
        <source>it cannot be found</source>
        <translation>Er wurde nicht gefunden</translation>
    </message>
    <message>
        <source>It could not be opened: {reason}.</source>
        <translation>Das Öffnen ist fehlgeschlagen: {reason}.</translation>
    </message>
    <message numerus="yes">
        <source>The folder {name} has over {n:,} files.</source>
        <translation>
            <numerusform>Der Ordner {name} enthält mehr als {n:,} Datei.</numerusform>
            <numerusform>Der Ordner {name} enthält mehr als {n:,} Dateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remember the folders inside it that you need instead.</source>
        <translation>Fügen Sie stattdessen die Unterordner hinzu, die Sie brauchen.</translation>
    </message>
    <message>
        <source>{name} may be about this, but was not read: {why}</source>
        <translation>{name} könnte davon handeln, wurde aber nicht gelesen: {why}</translation>
    </message>
    <message>
        <source>another folder is in its place</source>
        <translation>An seiner Stelle liegt ein anderer Ordner</translation>
    </message>
    <message>
        <source>a drive inside it is not connected</source>
        <translation>Ein Laufwerk darin ist nicht verbunden</translation>
    </message>
    <message>
        <source>Hearthside failed to index it.</source>
        <translation>Hearthside konnte dies nicht indizieren.</translation>
    </message>
    <message>
        <source>Reading file {number:,} of {total:,}</source>
        <translation>Datei {number:,} von {total:,} wird gelesen</translation>
    </message>
    <message>
        <source>Indexing file {number:,} of {total:,} by meaning</source>
        <translation>Datei {number:,} von {total:,} wird nach Bedeutung indiziert</translation>
    </message>
    <message>
        <source>{doing}, about {time} left</source>
        <translation>{doing}, noch etwa {time}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Paused while the battery is low</source>
        <translation>Pausiert, solange der Akku schwach ist</translation>
    </message>
    <message>
        <source>This model counts positions in a way that is not known.</source>
        <translation>Dieses Modell zählt Positionen auf unbekannte Weise.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer is damaged.</source>
        <translation>Der Tokenizer des Modells ist beschädigt.</translation>
    </message>
    <message>
        <source>Get its files again.</source>
        <translation>Laden Sie seine Dateien erneut herunter.</translation>
    </message>
    <message>
        <source>This model cuts text into tokens in a way that is not known.</source>
        <translation>Dieses Modell zerlegt Text auf unbekannte Weise in Token.</translation>
    </message>
    <message>
        <source>The download of {name} arrived damaged, and was thrown away.</source>
        <translation>Der Download von {name} kam beschädigt an und wurde verworfen.</translation>
    </message>
    <message>
        <source>Try again. If it happens again, ask your IT department whether downloads are altered.</source>
        <translation>Versuchen Sie es erneut. Wenn es wieder passiert, fragen Sie Ihre IT-Abteilung, ob Downloads verändert werden.</translation>
    </message>
    <message>
        <source>The download from {host} broke off ({cause}).</source>
        <translation>Der Download von {host} ist abgebrochen ({cause}).</translation>
    </message>
    <message>
        <source>Check the connection and try again: it will go on from where it stopped. If it keeps failing, ask your IT department for Hearthside&apos;s offline edition.</source>
        <translation>Prüfen Sie die Verbindung, und versuchen Sie es erneut: Es geht an derselben Stelle weiter. Wenn es weiterhin fehlschlägt, bitten Sie Ihre IT-Abteilung um die Offline-Edition von Hearthside.</translation>
    </message>
    <message>
        <source>This model is in {count} parts, and {name} is missing.</source>
        <translation>Dieses Modell besteht aus {count} Teilen, und {name} fehlt.</translation>
    </message>
    <message>
        <source>Put all of its parts in one folder.</source>
        <translation>Legen Sie alle Teile in denselben Ordner.</translation>
    </message>
    <message>
        <source>{name} is not named as the part of a split model that it is.</source>
        <translation>{name} ist Teil eines aufgeteilten Modells, aber nicht entsprechend benannt.</translation>
    </message>
    <message>
        <source>Give the parts their own names back, which end like “-00001-of-00003.gguf”.</source>
        <translation>Geben Sie den Teilen ihre ursprünglichen Namen zurück. Diese enden etwa auf „-00001-of-00003.gguf“.</translation>
    </message>
    <message>
        <source>{name} holds no model weights.</source>
        <translation>{name} enthält keine Modellgewichte.</translation>
    </message>
    <message>
        <source>The model file {path} is missing.</source>
        <translation>Die Modelldatei {path} fehlt.</translation>
    </message>
    <message>
        <source>Put it back, get the model again, or choose another model.</source>
        <translation>Legen Sie sie zurück, laden Sie das Modell erneut herunter, oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The model file {path} cannot be read ({reason}).</source>
        <translation>Die Modelldatei {path} kann nicht gelesen werden ({reason}).</translation>
    </message>
    <message>
        <source>Choose a file that ends in .gguf and that you may open.</source>
        <translation>Wählen Sie eine Datei, die auf .gguf endet und die Sie öffnen dürfen.</translation>
    </message>
    <message>
        <source>{name} is a web page, not a GGUF model: the download was probably blocked.</source>
        <translation>{name} ist eine Webseite, kein GGUF-Modell: Der Download wurde vermutlich blockiert.</translation>
    </message>
    <message>
        <source>{name} is not a GGUF model.</source>
        <translation>{name} ist kein GGUF-Modell.</translation>
    </message>
    <message>
        <source>{name} is empty, not a GGUF model.</source>
        <translation>{name} ist leer und kein GGUF-Modell.</translation>
    </message>
    <message>
        <source>Choose a model file in the GGUF format.</source>
        <translation>Wählen Sie eine Modelldatei im GGUF-Format.</translation>
    </message>
    <message>
        <source>{name} is in a version of GGUF that Hearthside cannot read.</source>
        <translation>{name} liegt in einer GGUF-Version vor, die Hearthside nicht lesen kann.</translation>
    </message>
    <message>
        <source>Get a current copy of the model, or choose another model.</source>
        <translation>Laden Sie eine aktuelle Fassung des Modells herunter, oder wählen Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>{name} is cut short: it has {count:,} of {needed:,} bytes.</source>
        <translation>{name} ist unvollständig: Die Datei hat {count:,} von {needed:,} Bytes.</translation>
    </message>
    <message>
        <source>That repository has too many files to list.</source>
        <translation>Dieses Repository enthält zu viele Dateien, um sie aufzulisten.</translation>
    </message>
    <message>
        <source>Download the model in your browser, then add the file from a disk.</source>
        <translation>Laden Sie das Modell in Ihrem Browser herunter, und fügen Sie es dann mit „Aus Datei…“ hinzu.</translation>
    </message>
    <message>
        <source>{repository} is given only to people who have signed in.</source>
        <translation>{repository} ist nur für angemeldete Personen erhältlich.</translation>
    </message>
    <message>
        <source>Download it in your browser, then add the file from a disk.</source>
        <translation>Laden Sie es in Ihrem Browser herunter, und fügen Sie es dann mit „Aus Datei…“ hinzu.</translation>
    </message>
    <message>
        <source>The hub has no public model called {repository}, or refused to show it ({cause}).</source>
        <translation>Der Hub hat kein öffentliches Modell namens {repository} oder hat die Anzeige verweigert ({cause}).</translation>
    </message>
    <message>
        <source>Check the name, or paste the address of the model&apos;s page. If it is right, ask your IT department whether the hub is blocked.</source>
        <translation>Prüfen Sie den Namen, oder fügen Sie die Adresse der Modellseite ein. Wenn die Angabe stimmt, fragen Sie Ihre IT-Abteilung, ob der Hub blockiert ist.</translation>
    </message>
    <message>
        <source>The hub&apos;s answer is not a list of files.</source>
        <translation>Die Antwort des Hubs ist keine Dateiliste.</translation>
    </message>
    <message>
        <source>{repository} has no file that Hearthside can run.</source>
        <translation>{repository} enthält keine Datei, die Hearthside ausführen kann.</translation>
    </message>
    <message>
        <source>Look for a copy of the model with “GGUF” in its name.</source>
        <translation>Suchen Sie eine Fassung des Modells mit „GGUF“ im Namen.</translation>
    </message>
    <message>
        <source>{repository} has no {wanted}.</source>
        <translation>In {repository} gibt es {wanted} nicht.</translation>
    </message>
    <message>
        <source>Choose from: {names}.</source>
        <translation>Zur Auswahl stehen: {names}.</translation>
    </message>
    <message>
        <source>The maker&apos;s own files, which Hearthside makes smaller on this computer.</source>
        <translation>Die Originaldateien des Herstellers, die Hearthside auf diesem Computer verkleinert.</translation>
    </message>
    <message>
        <source>{host} refused to send this model ({cause}).</source>
        <translation>{host} hat das Senden dieses Modells abgelehnt ({cause}).</translation>
    </message>
    <message>
        <source>{host} refused the request ({cause}).</source>
        <translation>{host} hat die Anfrage abgelehnt ({cause}).</translation>
    </message>
    <message>
        <source>Choose another model, or add a file from a disk.</source>
        <translation>Wählen Sie ein anderes Modell, oder fügen Sie eines mit „Aus Datei…“ hinzu.</translation>
    </message>
    <message>
        <source>{host} is busy, and asks Hearthside to wait for {time}.</source>
        <translation>{host} ist ausgelastet und bittet Hearthside, {time} zu warten.</translation>
    </message>
    <message>
        <source>Try again later. If it goes on, ask your IT department for the offline edition.</source>
        <translation>Versuchen Sie es später erneut. Wenn das Problem anhält, bitten Sie Ihre IT-Abteilung um die Offline-Edition.</translation>
    </message>
    <message>
        <source>{host} could not be reached ({cause}).</source>
        <translation>{host} war nicht erreichbar ({cause}).</translation>
    </message>
    <message>
        <source>Check the connection and try again.</source>
        <translation>Prüfen Sie die Verbindung, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>{host} answered with a web page in place of the model, probably your network&apos;s sign-in page or filter.</source>
        <translation>{host} hat statt des Modells eine Webseite gesendet, vermutlich die Anmeldeseite oder die Filterseite Ihres Netzwerks.</translation>
    </message>
    <message>
        <source>Sign in to the network and try again.</source>
        <translation>Melden Sie sich beim Netzwerk an, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>You can ask your IT department to allow {host}, or for Hearthside&apos;s offline edition, which comes with a model.</source>
        <translation>Sie können Ihre IT-Abteilung um die Freigabe von {host} bitten oder um die Offline-Edition von Hearthside, die ein Modell enthält.</translation>
    </message>
    <message>
        <source>{asked} sent the request on to {host}.</source>
        <translation>{asked} hat die Anfrage an {host} weitergeleitet.</translation>
    </message>
    <message>
        <source>Could not save {name}</source>
        <translation>{name} konnte nicht gespeichert werden</translation>
    </message>
    <message>
        <source>it has not answered yet</source>
        <translation>er hat noch nicht geantwortet</translation>
    </message>
    <message>
        <source>Could not copy {name}</source>
        <translation>{name} konnte nicht kopiert werden</translation>
    </message>
    <message>
        <source>Could not add {name}</source>
        <translation>{name} konnte nicht hinzugefügt werden</translation>
    </message>
    <message>
        <source>The folder {name} holds several models.</source>
        <translation>Der Ordner {name} enthält mehrere Modelle.</translation>
    </message>
    <message>
        <source>The folder {name} holds no model.</source>
        <translation>Der Ordner {name} enthält kein Modell.</translation>
    </message>
    <message>
        <source>Choose a .gguf file, or a folder with .safetensors files in it.</source>
        <translation>Wählen Sie eine .gguf-Datei oder einen Ordner mit .safetensors-Dateien.</translation>
    </message>
    <message>
        <source>{name} is damaged.</source>
        <translation>{name} ist beschädigt.</translation>
    </message>
    <message>
        <source>Get another copy of it.</source>
        <translation>Besorgen Sie sich eine neue Kopie davon.</translation>
    </message>
    <message>
        <source>{name} changed while it was being read, or went out of reach.</source>
        <translation>{name} wurde während des Lesens geändert oder war nicht mehr erreichbar.</translation>
    </message>
    <message>
        <source>Wait until it has been saved or downloaded in full, then add it again.</source>
        <translation>Warten Sie, bis die Datei vollständig gespeichert oder heruntergeladen ist, und fügen Sie sie dann erneut hinzu.</translation>
    </message>
    <message>
        <source>{name} is damaged: its file has changed since it was installed.</source>
        <translation>{name} ist beschädigt: Die Datei hat sich seit der Installation geändert.</translation>
    </message>
    <message>
        <source>Get the model again, or add its file again.</source>
        <translation>Laden Sie das Modell erneut herunter, oder fügen Sie seine Datei erneut hinzu.</translation>
    </message>
    <message>
        <source>{model_id} is still being changed or moved.</source>
        <translation>{model_id} wird noch geändert oder verschoben.</translation>
    </message>
    <message>
        <source>Wait for that to end, or stop it, then remove the model.</source>
        <translation>Warten Sie, bis der Vorgang beendet ist, oder stoppen Sie ihn. Entfernen Sie dann das Modell.</translation>
    </message>
    <message>
        <source>Could not remove {model_id}</source>
        <translation>{model_id} konnte nicht entfernt werden</translation>
    </message>
    <message>
        <source>This model needs {size} of disk space, and {size_2} is free.</source>
        <translation>Dieses Modell benötigt {size} Speicherplatz, frei sind {size_2}.</translation>
    </message>
    <message>
        <source>Free some space, move the models to another disk, or choose a smaller model.</source>
        <translation>Geben Sie Speicherplatz frei, verschieben Sie die Modelle auf einen anderen Datenträger, oder wählen Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>Could not move the models to {chosen}</source>
        <translation>Die Modelle konnten nicht nach {chosen} verschoben werden</translation>
    </message>
    <message>
        <source>That folder is inside the models&apos; own.</source>
        <translation>Dieser Ordner liegt innerhalb des Modellordners.</translation>
    </message>
    <message>
        <source>Choose one elsewhere.</source>
        <translation>Wählen Sie einen Ordner an anderer Stelle.</translation>
    </message>
    <message>
        <source>Could not remove the old copies in {old}</source>
        <translation>Die alten Kopien in {old} konnten nicht entfernt werden</translation>
    </message>
    <message>
        <source>The models need {size}, and that disk has {size_2} free.</source>
        <translation>Die Modelle benötigen {size}, auf diesem Datenträger sind {size_2} frei.</translation>
    </message>
    <message>
        <source>Choose another disk, or remove a model first. Nothing has been moved.</source>
        <translation>Wählen Sie einen anderen Datenträger, oder entfernen Sie zuerst ein Modell. Es wurde nichts verschoben.</translation>
    </message>
    <message>
        <source>The copy of {name} came out damaged.</source>
        <translation>Die Kopie von {name} ist beschädigt.</translation>
    </message>
    <message>
        <source>Choose another disk. Nothing has been moved.</source>
        <translation>Wählen Sie einen anderen Datenträger. Es wurde nichts verschoben.</translation>
    </message>
    <message>
        <source>This model&apos;s file is in Ollama&apos;s own format, which only Ollama can run.</source>
        <translation>Die Datei dieses Modells hat ein Ollama-eigenes Format, das nur Ollama ausführen kann.</translation>
    </message>
    <message>
        <source>Choose another model. Or start Ollama, and add {address} as an office server.</source>
        <translation>Wählen Sie ein anderes Modell. Oder starten Sie Ollama, und fügen Sie {address} als Büroserver hinzu.</translation>
    </message>
    <message>
        <source>Waiting for another change to the models to end</source>
        <translation>Warten, bis eine andere Änderung an den Modellen beendet ist</translation>
    </message>
    <message>
        <source>Preparing the model for this computer</source>
        <translation>Modell wird für diesen Computer vorbereitet</translation>
    </message>
    <message>
        <source>The server is busy. Trying again in {time}</source>
        <translation>Der Server ist ausgelastet. Neuer Versuch in {time}</translation>
    </message>
    <message>
        <source>Waiting for the connection. Trying again in {time}</source>
        <translation>Warten auf die Verbindung. Neuer Versuch in {time}</translation>
    </message>
    <message>
        <source>Downloading {done} of {total}</source>
        <translation>{done} von {total} heruntergeladen</translation>
    </message>
    <message>
        <source>Checking {done} of {total}</source>
        <translation>{done} von {total} geprüft</translation>
    </message>
    <message>
        <source>Copying {done} of {total}</source>
        <translation>{done} von {total} kopiert</translation>
    </message>
    <message>
        <source>Downloading {done} of {total}, about {time} left</source>
        <translation>{done} von {total} heruntergeladen, noch etwa {time}</translation>
    </message>
    <message>
        <source>Checking {done} of {total}, about {time} left</source>
        <translation>{done} von {total} geprüft, noch etwa {time}</translation>
    </message>
    <message>
        <source>Copying {done} of {total}, about {time} left</source>
        <translation>{done} von {total} kopiert, noch etwa {time}</translation>
    </message>
    <message>
        <source>The smallest, and badly damaged by it.</source>
        <translation>Am kleinsten und dadurch stark beeinträchtigt.</translation>
    </message>
    <message>
        <source>Very small, and makes many more mistakes.</source>
        <translation>Sehr klein, macht viel mehr Fehler.</translation>
    </message>
    <message>
        <source>Small, and makes noticeably more mistakes.</source>
        <translation>Klein, macht merklich mehr Fehler.</translation>
    </message>
    <message>
        <source>The usual balance: nearly as good as the original, at a third of the size.</source>
        <translation>Der übliche Mittelweg: fast so gut wie das Original, bei einem Drittel der Größe.</translation>
    </message>
    <message>
        <source>A little more exact than the usual, and larger and slower.</source>
        <translation>Etwas genauer als die übliche Variante, dafür größer und langsamer.</translation>
    </message>
    <message>
        <source>Hard to tell from the original, and slower.</source>
        <translation>Kaum vom Original zu unterscheiden, dafür langsamer.</translation>
    </message>
    <message>
        <source>As good as the original, at twice the usual size and half the speed.</source>
        <translation>So gut wie das Original, aber doppelt so groß und halb so schnell wie üblich.</translation>
    </message>
    <message>
        <source>The original numbers. Far larger and slower, and no better in use.</source>
        <translation>Die Originalwerte. Viel größer und langsamer, in der Praxis nicht besser.</translation>
    </message>
    <message>
        <source>Nearly as good as the original, and the quickest kind on a processor.</source>
        <translation>Fast so gut wie das Original und auf einem Prozessor die schnellste Variante.</translation>
    </message>
    <message>
        <source>Its name does not say how it was made smaller.</source>
        <translation>Der Name verrät nicht, wie es verkleinert wurde.</translation>
    </message>
    <message>
        <source>Get the file again.</source>
        <translation>Laden Sie die Datei erneut herunter.</translation>
    </message>
    <message>
        <source>{name} has been made smaller in a way that Hearthside cannot read.</source>
        <translation>{name} wurde auf eine Weise verkleinert, die Hearthside nicht lesen kann.</translation>
    </message>
    <message>
        <source>Choose the model&apos;s original files, or a copy with “GGUF” in its name.</source>
        <translation>Wählen Sie die Originaldateien des Modells oder eine Fassung mit „GGUF“ im Namen.</translation>
    </message>
    <message>
        <source>The model&apos;s folder has no {name}.</source>
        <translation>Im Ordner des Modells fehlt {name}.</translation>
    </message>
    <message>
        <source>Copy all of the model&apos;s files into it.</source>
        <translation>Kopieren Sie alle Dateien des Modells hinein.</translation>
    </message>
    <message>
        <source>Hearthside converts only models of the Llama family, and this is {kind}.</source>
        <translation>Hearthside konvertiert nur Modelle der Llama-Familie, und dieses ist vom Typ {kind}.</translation>
    </message>
    <message>
        <source>Hearthside converts only models of the Llama family, and this is of another kind.</source>
        <translation>Hearthside konvertiert nur Modelle der Llama-Familie, und dieses ist von einem anderen Typ.</translation>
    </message>
    <message>
        <source>A part of the model is missing ({theirs}).</source>
        <translation>Ein Teil des Modells fehlt ({theirs}).</translation>
    </message>
    <message>
        <source>Copy all of the model&apos;s .safetensors files into its folder.</source>
        <translation>Kopieren Sie alle .safetensors-Dateien des Modells in seinen Ordner.</translation>
    </message>
    <message>
        <source>This model has a part that is not known ({unknown}).</source>
        <translation>Dieses Modell enthält einen unbekannten Teil ({unknown}).</translation>
    </message>
    <message>
        <source>The model&apos;s files do not fit together ({part}).</source>
        <translation>Die Dateien des Modells passen nicht zusammen ({part}).</translation>
    </message>
    <message>
        <source>Get all of the model&apos;s files again.</source>
        <translation>Laden Sie alle Dateien des Modells erneut herunter.</translation>
    </message>
    <message>
        <source>The most knowledgeable, for a powerful computer.</source>
        <translation>Weiß am meisten, für einen leistungsstarken Computer.</translation>
    </message>
    <message>
        <source>For demanding questions, in many languages.</source>
        <translation>Für anspruchsvolle Fragen, in vielen Sprachen.</translation>
    </message>
    <message>
        <source>For writing and editing, in many languages.</source>
        <translation>Zum Schreiben und Überarbeiten, in vielen Sprachen.</translation>
    </message>
    <message>
        <source>An all-rounder for office work, in many languages.</source>
        <translation>Ein Allrounder für die Büroarbeit, in vielen Sprachen.</translation>
    </message>
    <message>
        <source>For everyday writing, in many languages.</source>
        <translation>Für alltägliche Texte, in vielen Sprachen.</translation>
    </message>
    <message>
        <source>Light and quick, for everyday questions in many languages.</source>
        <translation>Leicht und schnell, für Alltagsfragen in vielen Sprachen.</translation>
    </message>
    <message>
        <source>For simple questions and drafts, in English.</source>
        <translation>Für einfache Fragen und Entwürfe, auf Englisch.</translation>
    </message>
    <message>
        <source>Tiny and very quick, but often wrong. English only.</source>
        <translation>Winzig und sehr schnell, irrt sich aber oft. Nur Englisch.</translation>
    </message>
    <message>
        <source>For testing Hearthside itself.</source>
        <translation>Zum Testen von Hearthside selbst.</translation>
    </message>
    <message>
        <source>Finds passages by their meaning, in many languages.</source>
        <translation>Findet Textstellen nach ihrer Bedeutung, in vielen Sprachen.</translation>
    </message>
    <message>
        <source>Checks statements against the passages that they cite, in English.</source>
        <translation>Gleicht Aussagen mit den zitierten Textstellen ab, auf Englisch.</translation>
    </message>
    <message>
        <source>Transcribes recordings with fewer mistakes, above all in languages other than English.</source>
        <translation>Transkribiert Aufnahmen mit weniger Fehlern, vor allem in anderen Sprachen als Englisch.</translation>
    </message>
    <message>
        <source>Transcribes recordings quickly. It is best at clear English.</source>
        <translation>Transkribiert Aufnahmen schnell. Am besten bei deutlich gesprochenem Englisch.</translation>
    </message>
    <message>
        <source>{name} has failed on this GPU before.</source>
        <translation>{name} ist auf dieser GPU schon einmal fehlgeschlagen.</translation>
    </message>
    <message>
        <source>{name} crashed when it was tried, so it was not loaded.</source>
        <translation>{name} ist beim Test abgestürzt und wurde daher nicht geladen.</translation>
    </message>
    <message>
        <source>{name} wrote nonsense when it was tried: it may be damaged.</source>
        <translation>{name} hat beim Test Unsinn geschrieben: Es ist möglicherweise beschädigt.</translation>
    </message>
    <message>
        <source>The GPU would not take {name}.</source>
        <translation>Die GPU hat {name} nicht angenommen.</translation>
    </message>
    <message>
        <source>{name} failed when it was tried: it may be damaged.</source>
        <translation>{name} ist beim Test fehlgeschlagen: Es ist möglicherweise beschädigt.</translation>
    </message>
    <message>
        <source>The GPU failed to run this model, so it runs on the processor. To try again, choose the GPU in the settings.</source>
        <translation>Die GPU konnte dieses Modell nicht ausführen, daher läuft es auf dem Prozessor. Wählen Sie für einen neuen Versuch in den Einstellungen die GPU.</translation>
    </message>
    <message>
        <source>The context is {context:,} tokens, so that the model fits on the GPU.</source>
        <translation>Der Kontext umfasst {context:,} Token, damit das Modell auf die GPU passt.</translation>
    </message>
    <message>
        <source>No usable GPU was found, so the model runs on the processor.</source>
        <translation>Es wurde keine verwendbare GPU gefunden, daher läuft das Modell auf dem Prozessor.</translation>
    </message>
    <message>
        <source>The GPU has too little free memory for this model, so it runs on the processor.</source>
        <translation>Die GPU hat zu wenig freien Speicher für dieses Modell, daher läuft es auf dem Prozessor.</translation>
    </message>
    <message>
        <source>{name} can hold {trained:,} tokens at most, so that is used.</source>
        <translation>{name} fasst höchstens {trained:,} Token, daher wird dieser Wert verwendet.</translation>
    </message>
    <message>
        <source>{name} needs about {needed} of memory, and {free} is free. It could make the whole computer slow.</source>
        <translation>{name} benötigt etwa {needed} Arbeitsspeicher, frei sind {free}. Das könnte den ganzen Computer verlangsamen.</translation>
    </message>
    <message>
        <source>Close other programs, or choose a smaller model or context.</source>
        <translation>Schließen Sie andere Programme, oder wählen Sie ein kleineres Modell oder einen kleineren Kontext.</translation>
    </message>
    <message>
        <source>That is not a server&apos;s address.</source>
        <translation>Das ist keine Serveradresse.</translation>
    </message>
    <message>
        <source>It begins with https:// or http://, and has no name, password or question mark in it.</source>
        <translation>Sie beginnt mit https:// oder http:// und enthält weder Benutzername noch Kennwort oder Fragezeichen.</translation>
    </message>
    <message>
        <source>{short_name} on {host}</source>
        <translation>{short_name} auf {host}</translation>
    </message>
    <message>
        <source>Office server {host}</source>
        <translation>Büroserver {host}</translation>
    </message>
    <message>
        <source>Your messages and documents are sent to the office server {host}.</source>
        <translation>Ihre Nachrichten und Dokumente werden an den Büroserver {host} gesendet.</translation>
    </message>
    <message>
        <source>Your messages and documents are sent to the office server {host}, without encryption.</source>
        <translation>Ihre Nachrichten und Dokumente werden unverschlüsselt an den Büroserver {host} gesendet.</translation>
    </message>
    <message>
        <source>The office server {host} holds {context:,} tokens at most, so that is used.</source>
        <translation>Der Büroserver {host} fasst höchstens {context:,} Token, daher wird dieser Wert verwendet.</translation>
    </message>
    <message>
        <source>Check the disk and the folder&apos;s permissions, then try again.</source>
        <translation>Prüfen Sie den Datenträger und die Berechtigungen des Ordners, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Move that file aside to start with no chats; it has not been changed.</source>
        <translation>Verschieben Sie diese Datei an einen anderen Ort, um ohne Chats zu starten; sie wurde nicht verändert.</translation>
    </message>
    <message>
        <source>The disk is full, so your chats could not be written.</source>
        <translation>Der Datenträger ist voll, daher konnten Ihre Chats nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Another program is holding your chats ({path}).</source>
        <translation>Ein anderes Programm blockiert Ihre Chats ({path}).</translation>
    </message>
    <message>
        <source>Close it, then try again.</source>
        <translation>Schließen Sie es, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The disk failed to read or write your chats ({path}).</source>
        <translation>Der Datenträger konnte Ihre Chats nicht lesen oder schreiben ({path}).</translation>
    </message>
    <message>
        <source>Your chats ({path}) could not be opened.</source>
        <translation>Ihre Chats ({path}) konnten nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Your chats ({path}) are read-only.</source>
        <translation>Ihre Chats ({path}) sind schreibgeschützt.</translation>
    </message>
    <message>
        <source>Could not open {path}</source>
        <translation>{path} konnte nicht geöffnet werden</translation>
    </message>
    <message>
        <source>Could not write {target}</source>
        <translation>{target} konnte nicht geschrieben werden</translation>
    </message>
    <message>
        <source>{path} belongs to another program.</source>
        <translation>{path} gehört zu einem anderen Programm.</translation>
    </message>
    <message>
        <source>Your chats were saved by a newer version of Hearthside.</source>
        <translation>Ihre Chats wurden mit einer neueren Version von Hearthside gespeichert.</translation>
    </message>
    <message>
        <source>Install the newest version to open them; they have not been changed.</source>
        <translation>Installieren Sie die neueste Version, um sie zu öffnen; sie wurden nicht verändert.</translation>
    </message>
    <message>
        <source>Could not back up your chats</source>
        <translation>Ihre Chats konnten nicht gesichert werden</translation>
    </message>
    <message>
        <source>The file that holds your chats ({path}) is damaged.</source>
        <translation>Die Datei mit Ihren Chats ({path}) ist beschädigt.</translation>
    </message>
    <message>
        <source>Close Hearthside and open it again: it will restore the last backup.</source>
        <translation>Schließen Sie Hearthside, und öffnen Sie es erneut: Es stellt dann die letzte Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Could not remove a chat&apos;s cache</source>
        <translation>Der Cache eines Chats konnte nicht entfernt werden</translation>
    </message>
    <message>
        <source>Could not remove the copy of a document</source>
        <translation>Die Kopie eines Dokuments konnte nicht entfernt werden</translation>
    </message>
    <message>
        <source>Could not restore from {source}</source>
        <translation>Die Wiederherstellung aus {source} ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>{name} is not a file of Hearthside&apos;s chats, or is damaged.</source>
        <translation>{name} ist keine Datei mit Hearthside-Chats oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Choose a file that was made with “Save all chats”. Your own chats are unharmed.</source>
        <translation>Wählen Sie eine Datei, die mit „Alle Chats speichern“ erstellt wurde. Ihre eigenen Chats sind unversehrt.</translation>
    </message>
    <message>
        <source>The disk has no room for these chats.</source>
        <translation>Auf dem Datenträger ist kein Platz für diese Chats.</translation>
    </message>
    <message>
        <source>Could not use {parent}</source>
        <translation>{parent} konnte nicht verwendet werden</translation>
    </message>
    <message>
        <source>Could not remove an old copy of your chats</source>
        <translation>Eine alte Kopie Ihrer Chats konnte nicht entfernt werden</translation>
    </message>
    <message>
        <source>Could not restore your chats</source>
        <translation>Ihre Chats konnten nicht wiederhergestellt werden</translation>
    </message>
    <message>
        <source>What this quoted was erased when {name} was forgotten.</source>
        <translation>Was hier zitiert war, wurde beim Vergessen von {name} gelöscht.</translation>
    </message>
    <message>
        <source>This answer was in doubt.</source>
        <translation>An dieser Antwort bestanden Zweifel.</translation>
    </message>
    <message>
        <source>The file that holds your chats was removed or changed by another program.</source>
        <translation>Die Datei mit Ihren Chats wurde von einem anderen Programm entfernt oder geändert.</translation>
    </message>
    <message>
        <source>Hearthside has put your chats back. Check the latest ones.</source>
        <translation>Hearthside hat Ihre Chats wiederhergestellt. Prüfen Sie die neuesten.</translation>
    </message>
    <message>
        <source>The file that holds your chats was damaged or missing, so the backup from {moment} was restored, with all that could be saved of what came after.</source>
        <translation>Die Datei mit Ihren Chats war beschädigt oder fehlte. Daher wurde die Sicherung vom {moment} wiederhergestellt, samt allem, was von späteren Inhalten zu retten war.</translation>
    </message>
    <message numerus="yes">
        <source>The file that holds your chats had lost some, so {n:,} chat(s) came back from a backup.</source>
        <translation>
            <numerusform>In der Datei mit Ihren Chats fehlte etwas, daher wurde {n:,} Chat aus einer Sicherung wiederhergestellt.</numerusform>
            <numerusform>In der Datei mit Ihren Chats fehlten einige, daher wurden {n:,} Chats aus einer Sicherung wiederhergestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file that holds your chats was damaged, and there was no backup of it. All that could be saved is here.</source>
        <translation>Die Datei mit Ihren Chats war beschädigt, und es gab keine Sicherung. Alles, was zu retten war, ist hier.</translation>
    </message>
    <message>
        <source>The damaged file is kept as {kept_aside}, in case IT can recover more.</source>
        <translation>Die beschädigte Datei wird als {kept_aside} aufbewahrt, falls die IT-Abteilung mehr wiederherstellen kann.</translation>
    </message>
    <message>
        <source>Check your latest chats.</source>
        <translation>Prüfen Sie Ihre neuesten Chats.</translation>
    </message>
    <message>
        <source>Could not remove a damaged copy of your chats</source>
        <translation>Eine beschädigte Kopie Ihrer Chats konnte nicht entfernt werden</translation>
    </message>
    <message>
        <source>The chat is deleted, but traces of it are still on the disk.</source>
        <translation>Der Chat ist gelöscht, aber auf dem Datenträger sind noch Spuren davon vorhanden.</translation>
    </message>
    <message>
        <source>Close other programs that use your chats. Hearthside tries again at its next start.</source>
        <translation>Schließen Sie andere Programme, die Ihre Chats verwenden. Hearthside versucht es beim nächsten Start erneut.</translation>
    </message>
    <message>
        <source>Add documents</source>
        <translation>Dokumente hinzufügen</translation>
    </message>
    <message>
        <source>Get the speech model?</source>
        <translation>Spracherkennungsmodell herunterladen?</translation>
    </message>
    <message>
        <source>Download and transcribe</source>
        <translation>Herunterladen und transkribieren</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancel editing (Esc)</source>
        <translation>Bearbeitung abbrechen (Esc)</translation>
    </message>
    <message>
        <source>Editing your message. The earlier version is kept.</source>
        <translation>Sie bearbeiten Ihre Nachricht. Die frühere Version bleibt erhalten.</translation>
    </message>
    <message>
        <source>Add a document (Ctrl+O)</source>
        <translation>Dokument hinzufügen (Strg+O)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>Lesen stoppen</translation>
    </message>
    <message>
        <source>Ask a question, or press Enter for a summary</source>
        <translation>Frage stellen oder mit der Eingabetaste zusammenfassen</translation>
    </message>
    <message>
        <source>Ask, or drop a document</source>
        <translation>Frage stellen oder Dokument ablegen</translation>
    </message>
    <message>
        <source>Dictate (Ctrl+D)</source>
        <translation>Diktieren (Strg+D)</translation>
    </message>
    <message>
        <source>Stop dictating (Ctrl+D)</source>
        <translation>Diktat beenden (Strg+D)</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Stopp (Esc)</translation>
    </message>
    <message>
        <source>Send (Enter)</source>
        <translation>Senden (Eingabe)</translation>
    </message>
    <message numerus="yes">
        <source>File {number:,} of {n:,}</source>
        <translation>
            <numerusform>Datei {number:,} von {n:,}</numerusform>
            <numerusform>Datei {number:,} von {n:,}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading file {number:,} of {n:,}… {place}</source>
        <translation>
            <numerusform>Datei {number:,} von {n:,} wird gelesen… {place}</numerusform>
            <numerusform>Datei {number:,} von {n:,} wird gelesen… {place}</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading… {place}</source>
        <translation>Wird gelesen… {place}</translation>
    </message>
    <message>
        <source>Writing down what you said…</source>
        <translation>Ihr Diktat wird aufgeschrieben…</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Aufnahme läuft</translation>
    </message>
    <message>
        <source>To dictate on this computer, Hearthside needs the speech model {model} ({size}). Your voice is never sent anywhere, or kept.</source>
        <translation>Zum Diktieren auf diesem Computer benötigt Hearthside das Spracherkennungsmodell {model} ({size}). Ihre Stimme wird nie irgendwohin gesendet oder gespeichert.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Dictation stops by itself after {time}.</source>
        <translation>Das Diktat endet nach {time} von selbst.</translation>
    </message>
    <message>
        <source>Listening… {time}</source>
        <translation>Aufnahme läuft… {time}</translation>
    </message>
    <message>
        <source>The microphone stopped sending sound.</source>
        <translation>Das Mikrofon liefert keinen Ton mehr.</translation>
    </message>
    <message>
        <source>No words were heard. Try closer to the microphone.</source>
        <translation>Es waren keine Wörter zu hören. Sprechen Sie näher am Mikrofon.</translation>
    </message>
    <message>
        <source>The microphone gave no sound.</source>
        <translation>Das Mikrofon hat keinen Ton geliefert.</translation>
    </message>
    <message>
        <source>How loud it is</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Done dictating</source>
        <translation>Diktat abschließen</translation>
    </message>
    <message>
        <source>This will be sent as soon as the files have been read.</source>
        <translation>Dies wird gesendet, sobald die Dateien gelesen sind.</translation>
    </message>
    <message>
        <source>Type a message first, then send it.</source>
        <translation>Geben Sie zuerst eine Nachricht ein, und senden Sie sie dann.</translation>
    </message>
    <message>
        <source>Stop the reply</source>
        <translation>Antwort stoppen</translation>
    </message>
    <message>
        <source>You can send this once the reply has finished.</source>
        <translation>Sie können dies senden, sobald die Antwort fertig ist.</translation>
    </message>
    <message>
        <source>Paste your text or drop a file, then press Enter.</source>
        <translation>Fügen Sie Ihren Text ein, oder legen Sie eine Datei ab. Drücken Sie dann die Eingabetaste.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Your edit was discarded.</source>
        <translation>Ihre Änderung wurde verworfen.</translation>
    </message>
    <message>
        <source>{name} is no longer in a remembered folder.</source>
        <translation>{name} liegt nicht mehr in einem gemerkten Ordner.</translation>
    </message>
    <message>
        <source>Find it, and drop it here.</source>
        <translation>Suchen Sie die Datei, und legen Sie sie hier ab.</translation>
    </message>
    <message>
        <source>Chat list (Ctrl+B)</source>
        <translation>Chatliste (Strg+B)</translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>Neuer Chat</translation>
    </message>
    <message>
        <source>Instructions: on</source>
        <translation>Anweisungen: ein</translation>
    </message>
    <message>
        <source>Instructions for this chat (Ctrl+I)</source>
        <translation>Anweisungen für diesen Chat (Strg+I)</translation>
    </message>
    <message numerus="yes">
        <source>That is too much to paste: the limit is {n:,} characters.</source>
        <translation>
            <numerusform>Das ist zu viel zum Einfügen: Die Grenze liegt bei {n:,} Zeichen.</numerusform>
            <numerusform>Das ist zu viel zum Einfügen: Die Grenze liegt bei {n:,} Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the text as a file, then drop the file here.</source>
        <translation>Speichern Sie den Text als Datei, und legen Sie diese hier ab.</translation>
    </message>
    <message>
        <source>That text was only blank space, and was left out.</source>
        <translation>Der Text bestand nur aus Leerraum und wurde weggelassen.</translation>
    </message>
    <message>
        <source>That text is too long for the message box, so it was added as “{name}”.</source>
        <translation>Der Text ist zu lang für das Nachrichtenfeld und wurde daher als „{name}“ hinzugefügt.</translation>
    </message>
    <message>
        <source>See as tokens</source>
        <translation>Als Token anzeigen</translation>
    </message>
    <message>
        <source>Open settings</source>
        <translation>Einstellungen öffnen</translation>
    </message>
    <message>
        <source>Private chat: it is never saved, and is gone when you close Hearthside.</source>
        <translation>Privater Chat: Er wird nie gespeichert und ist weg, sobald Sie Hearthside schließen.</translation>
    </message>
    <message>
        <source>Your message in “{title}” was too long to send.</source>
        <translation>Ihre Nachricht in „{title}“ war zu lang zum Senden.</translation>
    </message>
    <message>
        <source>Open that chat</source>
        <translation>Chat öffnen</translation>
    </message>
    <message>
        <source>Add it as a document</source>
        <translation>Als Dokument hinzufügen</translation>
    </message>
    <message>
        <source>Models make mistakes. Check anything that matters.</source>
        <translation>Modelle machen Fehler. Prüfen Sie alles Wichtige.</translation>
    </message>
    <message>
        <source>There is no model to answer yet.</source>
        <translation>Es gibt noch kein Modell, das antworten kann.</translation>
    </message>
    <message>
        <source>Get one, and your message will be here.</source>
        <translation>Laden Sie eines herunter. Ihre Nachricht bleibt so lange hier.</translation>
    </message>
    <message>
        <source>Get a model</source>
        <translation>Modell herunterladen</translation>
    </message>
    <message>
        <source>Draft an email</source>
        <translation>E-Mail entwerfen</translation>
    </message>
    <message>
        <source>Write a short, polite email that </source>
        <translation>Schreibe eine kurze, höfliche E-Mail, die </translation>
    </message>
    <message>
        <source>Explain something</source>
        <translation>Etwas erklären</translation>
    </message>
    <message>
        <source>Explain in plain words: </source>
        <translation>Erkläre in einfachen Worten: </translation>
    </message>
    <message>
        <source>A document, scan or email</source>
        <translation>Dokument, Scan oder E-Mail</translation>
    </message>
    <message>
        <source>A summary, then answers to your questions</source>
        <translation>Eine Zusammenfassung, dann Antworten auf Ihre Fragen</translation>
    </message>
    <message>
        <source>A spreadsheet</source>
        <translation>Eine Tabelle</translation>
    </message>
    <message>
        <source>Figures, such as “total by department”</source>
        <translation>Zahlen, etwa „total by department“</translation>
    </message>
    <message>
        <source>A pile of invoices</source>
        <translation>Ein Stapel Rechnungen</translation>
    </message>
    <message>
        <source>One table of suppliers, dates and totals</source>
        <translation>Eine Tabelle mit Lieferanten, Datum und Summen</translation>
    </message>
    <message>
        <source>Two versions of a file</source>
        <translation>Zwei Versionen einer Datei</translation>
    </message>
    <message>
        <source>Every change between them</source>
        <translation>Alle Änderungen zwischen ihnen</translation>
    </message>
    <message>
        <source>A recording</source>
        <translation>Eine Aufnahme</translation>
    </message>
    <message>
        <source>A transcript and minutes</source>
        <translation>Transkript und Protokoll</translation>
    </message>
    <message>
        <source>How can I help?</source>
        <translation>Wie kann ich helfen?</translation>
    </message>
    <message>
        <source>Or work on a text of any length</source>
        <translation>Oder einen beliebig langen Text bearbeiten</translation>
    </message>
    <message>
        <source>Summarize a document</source>
        <translation>Dokument zusammenfassen</translation>
    </message>
    <message>
        <source>Ask a question below, or drop your files here.</source>
        <translation>Stellen Sie unten eine Frage, oder legen Sie Ihre Dateien hier ab.</translation>
    </message>
    <message>
        <source>Ask about {names}, or drop a document.</source>
        <translation>Stellen Sie Fragen zu {names}, oder legen Sie ein Dokument ab.</translation>
    </message>
    <message>
        <source>Everything stays on this computer.</source>
        <translation>Alles bleibt auf diesem Computer.</translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation>Eigene…</translation>
    </message>
    <message>
        <source>Hearthside was still copying. Paste again in a moment.</source>
        <translation>Hearthside war noch beim Kopieren. Fügen Sie es gleich noch einmal ein.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Kennwort</translation>
    </message>
    <message>
        <source>The password is not stored. The text is kept with this chat.</source>
        <translation>Das Kennwort wird nicht gespeichert. Der Text wird mit diesem Chat gespeichert.</translation>
    </message>
    <message>
        <source>Enter the password</source>
        <translation>Kennwort eingeben</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The model keeps these in view however long the chat grows.</source>
        <translation>Das Modell behält sie im Blick, egal wie lang der Chat wird.</translation>
    </message>
    <message>
        <source>Instructions for this chat</source>
        <translation>Anweisungen für diesen Chat</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Word-Dokument (*.docx)</translation>
    </message>
    <message>
        <source>PowerPoint presentation (*.pptx)</source>
        <translation>PowerPoint-Präsentation (*.pptx)</translation>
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
        <translation>Nur Text (*.txt)</translation>
    </message>
    <message>
        <source>Subtitles (*.srt)</source>
        <translation>Untertitel (*.srt)</translation>
    </message>
    <message>
        <source>Subtitles for the web (*.vtt)</source>
        <translation>Untertitel für das Web (*.vtt)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Hearthside chats (*.zip)</source>
        <translation>Hearthside-Chats (*.zip)</translation>
    </message>
    <message>
        <source>The reply could not be printed.</source>
        <translation>Die Antwort konnte nicht gedruckt werden.</translation>
    </message>
    <message>
        <source>Check the printer, or save the reply as a PDF and print that.</source>
        <translation>Prüfen Sie den Drucker, oder speichern Sie die Antwort als PDF und drucken Sie diese Datei.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Anderen Namen wählen</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Gespeichert als {name}.</translation>
    </message>
    <message>
        <source>There is already a file called {name}.</source>
        <translation>Es gibt bereits eine Datei namens {name}.</translation>
    </message>
    <message>
        <source>Choose another name, or choose that file to replace it.</source>
        <translation>Wählen Sie einen anderen Namen, oder wählen Sie diese Datei aus, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>{name} wird gespeichert…</translation>
    </message>
    <message>
        <source>Nothing was saved as {name}.</source>
        <translation>Unter {name} wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>The chat has been deleted, or is no longer open.</source>
        <translation>Der Chat wurde gelöscht oder ist nicht mehr geöffnet.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>For example: Answer briefly, in British English.</source>
        <translation>Zum Beispiel: Antworte kurz und auf Deutsch.</translation>
    </message>
    <message>
        <source>Only the start is shown.</source>
        <translation>Nur der Anfang wird angezeigt.</translation>
    </message>
    <message>
        <source>Only the start is shown. If you change it and save, the rest is removed.</source>
        <translation>Nur der Anfang wird angezeigt. Wenn Sie ihn ändern und speichern, wird der Rest entfernt.</translation>
    </message>
    <message>
        <source>That is too long for instructions. Paste it into the message box instead.</source>
        <translation>Das ist zu lang für Anweisungen. Fügen Sie es stattdessen in das Nachrichtenfeld ein.</translation>
    </message>
    <message>
        <source>Something went wrong in Hearthside. It is not anything that you did.</source>
        <translation>In Hearthside ist ein Fehler aufgetreten. Es liegt nicht an Ihnen.</translation>
    </message>
    <message>
        <source>Try again. The details are in the log, which Settings can open.</source>
        <translation>Versuchen Sie es erneut. Details stehen in der Logdatei, die Sie über die Einstellungen öffnen können.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Set by your organization</source>
        <translation>Von Ihrer Organisation festgelegt</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Your organization chooses which models can be used.</source>
        <translation>Ihre Organisation legt fest, welche Modelle verwendet werden können.</translation>
    </message>
    <message>
        <source>Your organization chooses which models can be used, and has turned downloads off.</source>
        <translation>Ihre Organisation legt fest, welche Modelle verwendet werden können, und hat Downloads deaktiviert.</translation>
    </message>
    <message numerus="yes">
        <source>Your organization deletes a chat that has not been used for {n:,} day(s).</source>
        <translation>
            <numerusform>Ihre Organisation löscht Chats, die {n:,} Tag lang nicht verwendet wurden.</numerusform>
            <numerusform>Ihre Organisation löscht Chats, die {n:,} Tage lang nicht verwendet wurden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your organization takes care of updates.</source>
        <translation>Ihre Organisation kümmert sich um Updates.</translation>
    </message>
    <message>
        <source>This file has changed since. These are the words that were quoted.</source>
        <translation>Diese Datei wurde inzwischen geändert. Dies ist der zitierte Wortlaut.</translation>
    </message>
    <message>
        <source>This file is no longer in its folder. These are the words that were quoted.</source>
        <translation>Diese Datei liegt nicht mehr in ihrem Ordner. Dies ist der zitierte Wortlaut.</translation>
    </message>
    <message>
        <source>Its folder is not remembered here. These are the words that were quoted.</source>
        <translation>Der zugehörige Ordner ist hier nicht gemerkt. Dies ist der zitierte Wortlaut.</translation>
    </message>
    <message>
        <source>Its folder is out of reach, so this is the file as it was last read.</source>
        <translation>Der Ordner ist nicht erreichbar. Sie sehen die Datei so, wie sie zuletzt gelesen wurde.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorherige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Close the document (Esc)</source>
        <translation>Dokument schließen (Esc)</translation>
    </message>
    <message>
        <source>See it now</source>
        <translation>Aktuellen Stand anzeigen</translation>
    </message>
    <message>
        <source>{at} of {count}</source>
        <translation>{at} von {count}</translation>
    </message>
    <message>
        <source>Show text</source>
        <translation>Text anzeigen</translation>
    </message>
    <message>
        <source>Show page</source>
        <translation>Seite anzeigen</translation>
    </message>
    <message>
        <source>This chat has no picture of the page, so its text is shown.</source>
        <translation>Dieser Chat hat kein Bild der Seite, daher wird ihr Text angezeigt.</translation>
    </message>
    <message>
        <source>The page could not be drawn, so its text is shown. Its password is not kept.</source>
        <translation>Die Seite konnte nicht dargestellt werden, daher wird ihr Text angezeigt. Das Kennwort wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>The page could not be drawn, so its text is shown.</source>
        <translation>Die Seite konnte nicht dargestellt werden, daher wird ihr Text angezeigt.</translation>
    </message>
    <message>
        <source>~{tokens:,} tokens</source>
        <translation>~{tokens:,} Token</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Questions about spreadsheets are understood only in English.</source>
        <translation>Fragen zu Tabellen werden nur auf Englisch verstanden.</translation>
    </message>
    <message numerus="yes">
        <source>Not all of it was read: {n:,} remark(s).</source>
        <translation>
            <numerusform>Nicht alles wurde gelesen: {n:,} Hinweis.</numerusform>
            <numerusform>Nicht alles wurde gelesen: {n:,} Hinweise.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Resume transcribing {name}</source>
        <translation>Transkription von {name} fortsetzen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Open {name}</source>
        <translation>{name} öffnen</translation>
    </message>
    <message>
        <source>Proofread, shorten or translate {name}</source>
        <translation>{name} Korrektur lesen, kürzen oder übersetzen</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>{name} entfernen</translation>
    </message>
    <message>
        <source>{faulty:,} not read in full</source>
        <translation>{faulty:,} nicht vollständig gelesen</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>Remove these files</source>
        <translation>Diese Dateien entfernen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>The other program did not hand over a file or any text.</source>
        <translation>Das andere Programm hat weder eine Datei noch Text übergeben.</translation>
    </message>
    <message>
        <source>This happens with the new Outlook and with web pages. Save the attachment or the message to a folder, then drag it here from there.</source>
        <translation>Das kommt beim neuen Outlook und bei Webseiten vor. Speichern Sie die Anlage oder die Nachricht in einem Ordner, und ziehen Sie sie von dort hierher.</translation>
    </message>
    <message>
        <source>That is a link, and Hearthside does not fetch anything from the web.</source>
        <translation>Das ist ein Link, und Hearthside ruft nichts aus dem Web ab.</translation>
    </message>
    <message>
        <source>Download the file, or save the page as a PDF, then drop that here.</source>
        <translation>Laden Sie die Datei herunter, oder speichern Sie die Seite als PDF. Legen Sie die Datei dann hier ab.</translation>
    </message>
    <message>
        <source>Attachment{extension}</source>
        <translation>Anlage{extension}</translation>
    </message>
    <message>
        <source>The mail program did not hand {name} over.</source>
        <translation>Das E-Mail-Programm hat {name} nicht übergeben.</translation>
    </message>
    <message>
        <source>Save it to a folder, then drop it here.</source>
        <translation>Speichern Sie die Datei in einem Ordner, und legen Sie sie dann hier ab.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>The document&apos;s text</source>
        <translation>Text des Dokuments</translation>
    </message>
    <message>
        <source>Progress of {name}</source>
        <translation>Fortschritt von {name}</translation>
    </message>
    <message>
        <source>Forget {name}</source>
        <translation>{name} vergessen</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} not read in full</source>
        <translation>
            <numerusform>{n:,} nicht vollständig gelesen</numerusform>
            <numerusform>{n:,} nicht vollständig gelesen</numerusform>
        </translation>
    </message>
    <message>
        <source>What could not be read in {name}</source>
        <translation>Was in {name} nicht gelesen werden konnte</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>{doing}. You can ask already.</source>
        <translation>{doing}. Sie können schon Fragen stellen.</translation>
    </message>
    <message>
        <source>{files}, as of {moment}</source>
        <translation>{files}, Stand: {moment}</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>Noch nicht gelesen</translation>
    </message>
    <message>
        <source>Checking for changes…</source>
        <translation>Änderungen werden gesucht…</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s) waiting to be read</source>
        <translation>
            <numerusform>{n:,} Datei muss noch gelesen werden</numerusform>
            <numerusform>{n:,} Dateien müssen noch gelesen werden</numerusform>
        </translation>
    </message>
    <message>
        <source>{files}, up to date</source>
        <translation>{files}, aktuell</translation>
    </message>
    <message>
        <source>Hearthside reads these folders once and keeps up with their changes, so that any chat can answer from them. The files are never changed.</source>
        <translation>Hearthside liest diese Ordner einmal und verfolgt ihre Änderungen, damit jeder Chat daraus antworten kann. Die Dateien werden nie verändert.</translation>
    </message>
    <message>
        <source>No folder yet. Add the one with your handbook or your contracts, or drop it here.</source>
        <translation>Noch kein Ordner. Fügen Sie den Ordner mit Ihrem Handbuch oder Ihren Verträgen hinzu, oder legen Sie ihn hier ab.</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Check for changes</source>
        <translation>Änderungen suchen</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Back to the chat</source>
        <translation>Zurück zum Chat</translation>
    </message>
    <message>
        <source>Remember a folder</source>
        <translation>Ordner merken</translation>
    </message>
    <message>
        <source>Looking at {name}…</source>
        <translation>{name} wird durchgesehen…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Forget {name}?</source>
        <translation>{name} vergessen?</translation>
    </message>
    <message>
        <source>Hearthside erases what it has read there, and the quotes from it in your chats. Your questions and the model&apos;s answers stay. The files are not touched.</source>
        <translation>Hearthside löscht, was es dort gelesen hat, und die Zitate daraus in Ihren Chats. Ihre Fragen und die Antworten des Modells bleiben erhalten. Die Dateien bleiben unberührt.</translation>
    </message>
    <message>
        <source>Forgot {name}.</source>
        <translation>{name} wurde vergessen.</translation>
    </message>
    <message>
        <source>Forgetting {name}…</source>
        <translation>{name} wird vergessen…</translation>
    </message>
    <message>
        <source>Folders: off</source>
        <translation>Ordner: aus</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} folder(s)</source>
        <translation>
            <numerusform>{n:,} Ordner</numerusform>
            <numerusform>{n:,} Ordner</numerusform>
        </translation>
    </message>
    <message>
        <source>This chat answers from: {names}</source>
        <translation>Dieser Chat antwortet aus: {names}</translation>
    </message>
    <message>
        <source>This chat uses no folder</source>
        <translation>Dieser Chat verwendet keinen Ordner</translation>
    </message>
    <message>
        <source>Manage folders…</source>
        <translation>Ordner verwalten…</translation>
    </message>
    <message>
        <source>This is all that the model wrote, before Hearthside checked it and put it together.</source>
        <translation>Das ist alles, was das Modell geschrieben hat, bevor Hearthside es geprüft und zusammengestellt hat.</translation>
    </message>
    <message>
        <source>No odds were kept for this reply, so it is shown as the chosen model would split it.</source>
        <translation>Für diese Antwort wurden keine Wahrscheinlichkeiten gespeichert. Sie wird daher so angezeigt, wie das gewählte Modell sie zerlegen würde.</translation>
    </message>
    <message>
        <source>Inside this reply</source>
        <translation>Einblick in diese Antwort</translation>
    </message>
    <message>
        <source>Your draft as tokens</source>
        <translation>Ihr Entwurf als Token</translation>
    </message>
    <message>
        <source>Type a message first, to see its tokens.</source>
        <translation>Geben Sie zuerst eine Nachricht ein, um ihre Token zu sehen.</translation>
    </message>
    <message>
        <source>{name} as tokens</source>
        <translation>{name} als Token</translation>
    </message>
    <message>
        <source>Tokens depend on the model, and there is none yet.</source>
        <translation>Token hängen vom Modell ab, und es gibt noch keines.</translation>
    </message>
    <message>
        <source>The shading is how likely the model found each token, not whether it is true. A confident model can be wrong.</source>
        <translation>Die Schattierung zeigt, für wie wahrscheinlich das Modell jedes Token hielt, nicht ob es stimmt. Auch ein Modell, das sich sicher ist, kann sich irren.</translation>
    </message>
    <message>
        <source>A model reads and writes in tokens: whole words, or parts of them.</source>
        <translation>Ein Modell liest und schreibt in Token: ganzen Wörtern oder Wortteilen.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Point at a token, or use the arrow keys.</source>
        <translation>Zeigen Sie auf ein Token, oder verwenden Sie die Pfeiltasten.</translation>
    </message>
    <message>
        <source>Earlier tokens</source>
        <translation>Vorherige Token</translation>
    </message>
    <message>
        <source>Later tokens</source>
        <translation>Nächste Token</translation>
    </message>
    <message numerus="yes">
        <source>From {start:,} of {n:,} token(s)</source>
        <translation>
            <numerusform>Ab {start:,} von {n:,} Token</numerusform>
            <numerusform>Ab {start:,} von {n:,} Token</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} token(s)</source>
        <translation>
            <numerusform>{n:,} Token</numerusform>
            <numerusform>{n:,} Token</numerusform>
        </translation>
    </message>
    <message>
        <source>What the shading means</source>
        <translation>Bedeutung der Schattierung</translation>
    </message>
    <message>
        <source>{seconds:,.1f} s</source>
        <translation>{seconds:,.1f} s</translation>
    </message>
    <message>
        <source>Why was this slow?</source>
        <translation>Warum war das langsam?</translation>
    </message>
    <message>
        <source>Sure (70% or more)</source>
        <translation>Sicher (ab 70&#xa0;%)</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>A guess (under 30%)</source>
        <translation>Geraten (unter 30&#xa0;%)</translation>
    </message>
    <message>
        <source>Tokens. Use the left and right arrows to go through them</source>
        <translation>Token. Mit der linken und rechten Pfeiltaste gehen Sie sie durch</translation>
    </message>
    <message>
        <source>{name} is token {names}</source>
        <translation>{name} ist Token {names}</translation>
    </message>
    <message numerus="yes">
        <source>{name} {percent}, for the least likely of its {n} tokens</source>
        <translation>
            <numerusform>{name} {percent}, für sein einziges Token</numerusform>
            <numerusform>{name} {percent}, für das unwahrscheinlichste seiner {n} Token</numerusform>
        </translation>
    </message>
    <message>
        <source>Runners-up: {rivals}</source>
        <translation>Nächstbeste: {rivals}</translation>
    </message>
    <message>
        <source>Nothing else came close.</source>
        <translation>Nichts anderes kam annähernd infrage.</translation>
    </message>
    <message>
        <source>under 0.1%</source>
        <translation>unter 0,1&#xa0;%</translation>
    </message>
    <message>
        <source>Hearthside plays several people asking at once, with your own documents, and measures how long each would wait. Close other programs first, and do not chat while it runs.</source>
        <translation>Hearthside simuliert mit Ihren eigenen Dokumenten mehrere Personen, die gleichzeitig fragen, und misst, wie lange jede warten müsste. Schließen Sie vorher andere Programme, und chatten Sie nicht während des Tests.</translation>
    </message>
    <message>
        <source>Only questions</source>
        <translation>Nur Fragen</translation>
    </message>
    <message>
        <source>Mostly questions</source>
        <translation>Meist Fragen</translation>
    </message>
    <message>
        <source>Half and half</source>
        <translation>Halb und halb</translation>
    </message>
    <message>
        <source>Only summaries</source>
        <translation>Nur Zusammenfassungen</translation>
    </message>
    <message>
        <source>Size a rollout</source>
        <translation>Kapazität planen</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>Token/s</translation>
    </message>
    <message>
        <source>s</source>
        <comment>The unit of a field that holds seconds</comment>
        <translation>s</translation>
    </message>
    <message>
        <source>Progress of the test</source>
        <translation>Fortschritt des Tests</translation>
    </message>
    <message>
        <source>Run the test</source>
        <translation>Test starten</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Reading {number} of {count} {place}</source>
        <translation>{number} von {count} wird gelesen {place}</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
    <message>
        <source>The documents are still being read.</source>
        <translation>Die Dokumente werden noch gelesen.</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The test needs a document.</source>
        <translation>Der Test benötigt ein Dokument.</translation>
    </message>
    <message>
        <source>Add one or more that people work with.</source>
        <translation>Fügen Sie eines oder mehrere hinzu, mit denen gearbeitet wird.</translation>
    </message>
    <message>
        <source>There is no model to test.</source>
        <translation>Es gibt kein Modell zum Testen.</translation>
    </message>
    <message>
        <source>Go back, and get one.</source>
        <translation>Gehen Sie zurück, und laden Sie eines herunter.</translation>
    </message>
    <message>
        <source>There is no model yet.</source>
        <translation>Es gibt noch kein Modell.</translation>
    </message>
    <message>
        <source>Model: {name}.</source>
        <translation>Modell: {name}.</translation>
    </message>
    <message>
        <source>It runs on this computer.</source>
        <translation>Es läuft auf diesem Computer.</translation>
    </message>
    <message>
        <source>Sizing report</source>
        <translation>Kapazitätsbericht</translation>
    </message>
    <message>
        <source>What they ask for</source>
        <translation>Art der Anfragen</translation>
    </message>
    <message>
        <source>Slowest reply allowed</source>
        <translation>Mindesttempo der Antwort</translation>
    </message>
    <message>
        <source>Longest wait allowed</source>
        <translation>Maximale Wartezeit</translation>
    </message>
    <message>
        <source>Add documents…</source>
        <translation>Dokumente hinzufügen…</translation>
    </message>
    <message>
        <source>or drop them here</source>
        <translation>oder hier ablegen</translation>
    </message>
    <message>
        <source>Back to the models</source>
        <translation>Zurück zu den Modellen</translation>
    </message>
    <message numerus="yes">
        <source>Running {n:,} user(s)</source>
        <translation>
            <numerusform>Test mit {n:,} Person</numerusform>
            <numerusform>Test mit {n:,} Personen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Running {n:,} user(s), about {duration} left</source>
        <translation>
            <numerusform>Test mit {n:,} Person, noch etwa {duration}</numerusform>
            <numerusform>Test mit {n:,} Personen, noch etwa {duration}</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart: {title}. The table below has its figures.</source>
        <translation>Diagramm: {title}. Die Zahlen dazu stehen in der Tabelle unten.</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Zwischenstand</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumente</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Unterhaltung</translation>
    </message>
    <message>
        <source>Your draft</source>
        <translation>Ihr Entwurf</translation>
    </message>
    <message>
        <source>Kept for the reply</source>
        <translation>Für die Antwort</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>The context is how much the model can keep in view at once.
When it fills up, the oldest messages leave its view. They stay in the chat.</source>
        <translation>Der Kontext gibt an, wie viel das Modell auf einmal im Blick behalten kann.
Ist er voll, verliert es die ältesten Nachrichten aus dem Blick. Sie bleiben im Chat.</translation>
    </message>
    <message>
        <source>The model no longer sees this chat&apos;s oldest messages.</source>
        <translation>Das Modell sieht die ältesten Nachrichten dieses Chats nicht mehr.</translation>
    </message>
    <message>
        <source>Tokens in the context</source>
        <translation>Token im Kontext</translation>
    </message>
    <message>
        <source>See your draft as tokens</source>
        <translation>Entwurf als Token anzeigen</translation>
    </message>
    <message>
        <source>Not counted yet</source>
        <translation>Noch nicht gezählt</translation>
    </message>
    <message>
        <source>Needs a loaded model</source>
        <translation>Erfordert ein geladenes Modell</translation>
    </message>
    <message>
        <source>Your draft is too long to send</source>
        <translation>Ihr Entwurf ist zu lang zum Senden</translation>
    </message>
    <message>
        <source>Full: older messages will make room</source>
        <translation>Voll: Ältere Nachrichten machen Platz</translation>
    </message>
    <message>
        <source>Room for {pages}</source>
        <translation>Platz für {pages}</translation>
    </message>
    <message numerus="yes">
        <source>About {used:,} of {n:,} tokens</source>
        <translation>
            <numerusform>Etwa {used:,} von {n:,} Token</numerusform>
            <numerusform>Etwa {used:,} von {n:,} Token</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{used:,} of {n:,} tokens</source>
        <translation>
            <numerusform>{used:,} von {n:,} Token</numerusform>
            <numerusform>{used:,} von {n:,} Token</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for another chat&apos;s reply to finish…</source>
        <translation>Warten, bis die Antwort in einem anderen Chat fertig ist…</translation>
    </message>
    <message>
        <source>Reading, about {duration} left…</source>
        <translation>Wird gelesen, noch etwa {duration}…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Modell wird geladen…</translation>
    </message>
    <message>
        <source>Get more models…</source>
        <translation>Weitere Modelle…</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <comment>what the model is doing now</comment>
        <translation>Denkt nach</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Waiting for another chat&apos;s reply to finish</source>
        <translation>Warten, bis die Antwort in einem anderen Chat fertig ist</translation>
    </message>
    <message>
        <source>Show the meters</source>
        <translation>Messwerte anzeigen</translation>
    </message>
    <message>
        <source>{figure} tokens/s</source>
        <translation>{figure} Token/s</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Fold away</source>
        <translation>Einklappen</translation>
    </message>
    <message>
        <source>Fold the meters away</source>
        <translation>Messwerte einklappen</translation>
    </message>
    <message>
        <source>Slowed by other programs</source>
        <translation>Durch andere Programme gebremst</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>A token is about three quarters of a word.
10 a second feels like conversation.</source>
        <translation>Ein Token entspricht etwa drei Vierteln eines Wortes.
10 pro Sekunde wirken wie ein Gespräch.</translation>
    </message>
    <message>
        <source>Measured as it writes</source>
        <translation>Gemessen beim Schreiben</translation>
    </message>
    <message>
        <source>First token after {waited:.1f} s</source>
        <translation>Erstes Token nach {waited:.1f} s</translation>
    </message>
    <message>
        <source>{figure} tokens a second</source>
        <translation>{figure} Token pro Sekunde</translation>
    </message>
    <message>
        <source>{figure} tokens a second. Slowed by other programs</source>
        <translation>{figure} Token pro Sekunde. Durch andere Programme gebremst</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Wird geladen</translation>
    </message>
    <message>
        <source>Load it anyway</source>
        <translation>Trotzdem laden</translation>
    </message>
    <message>
        <source>Enter the key</source>
        <translation>Schlüssel eingeben</translation>
    </message>
    <message>
        <source>Get it again</source>
        <translation>Erneut herunterladen</translation>
    </message>
    <message>
        <source>Choose another model</source>
        <translation>Anderes Modell wählen</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>Nicht geladen</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>Ruht</translation>
    </message>
    <message>
        <source>Resting to free memory. It wakes when you type.</source>
        <translation>Ruht, um Arbeitsspeicher freizugeben. Es wacht auf, sobald Sie tippen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Hearthside closed unexpectedly with {name}, so it has not been loaded.</source>
        <translation>Hearthside wurde mit {name} unerwartet beendet. Das Modell wurde daher nicht geladen.</translation>
    </message>
    <message>
        <source>Your chats are safe. If it happens again, choose a smaller model.</source>
        <translation>Ihre Chats sind unversehrt. Wenn es wieder passiert, wählen Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>Load it again</source>
        <translation>Erneut laden</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Läuft nicht</translation>
    </message>
    <message>
        <source>Helper models find and check answers in your files better. The download is {size}.</source>
        <translation>Mit Hilfsmodellen werden Antworten in Ihren Dateien besser gefunden und geprüft. Der Download umfasst {size}.</translation>
    </message>
    <message>
        <source>Get the helpers</source>
        <translation>Hilfsmodelle herunterladen</translation>
    </message>
    <message>
        <source>Getting the helper models for questions about files. You can chat meanwhile.</source>
        <translation>Die Hilfsmodelle für Fragen zu Dateien werden heruntergeladen. Sie können währenddessen chatten.</translation>
    </message>
    <message>
        <source>See progress</source>
        <translation>Fortschritt anzeigen</translation>
    </message>
    <message>
        <source>They find the right passage even when you ask in other words.</source>
        <translation>Sie finden die richtige Textstelle auch bei anders formulierten Fragen.</translation>
    </message>
    <message>
        <source>They check English answers against your files.</source>
        <translation>Sie gleichen englische Antworten mit Ihren Dateien ab.</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>{size} belegt</translation>
    </message>
    <message>
        <source>Check the files</source>
        <translation>Dateien prüfen</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Provided for everyone on this computer</source>
        <translation>Für alle auf diesem Computer bereitgestellt</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Helper models</source>
        <translation>Hilfsmodelle</translation>
    </message>
    <message>
        <source>The helper models are ready.</source>
        <translation>Die Hilfsmodelle sind bereit.</translation>
    </message>
    <message>
        <source>Get them again</source>
        <translation>Erneut herunterladen</translation>
    </message>
    <message>
        <source>Remove the helper models?</source>
        <translation>Hilfsmodelle entfernen?</translation>
    </message>
    <message>
        <source>This frees {size}. Passages will then be found only by their words, and statements checked less well.</source>
        <translation>Das gibt {size} frei. Textstellen werden dann nur noch nach ihrem Wortlaut gefunden und Aussagen weniger gut geprüft.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Name or link</source>
        <translation>Name oder Link</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>Dateivariante</translation>
    </message>
    <message>
        <source>One model comes in several sizes. Fewer bits make it quicker, and a little less exact.</source>
        <translation>Ein Modell gibt es in mehreren Größen. Weniger Bits machen es schneller und etwas ungenauer.</translation>
    </message>
    <message>
        <source>Paste the address of a model&apos;s page, or its name.</source>
        <translation>Fügen Sie die Adresse der Modellseite oder den Namen des Modells ein.</translation>
    </message>
    <message>
        <source>Get a model from Hugging Face</source>
        <translation>Modell von Hugging Face herunterladen</translation>
    </message>
    <message>
        <source>Look it up</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Asking the hub…</source>
        <translation>Hub wird abgefragt…</translation>
    </message>
    <message>
        <source>Recommended for this computer</source>
        <translation>Für diesen Computer empfohlen</translation>
    </message>
    <message>
        <source>{size} download</source>
        <translation>{size} Download</translation>
    </message>
    <message>
        <source>{size} download, {installed} once installed</source>
        <translation>{size} Download, installiert {installed}</translation>
    </message>
    <message>
        <source>Paused at {size} of {total}</source>
        <translation>Pausiert bei {size} von {total}</translation>
    </message>
    <message>
        <source>Finding the right model for this computer…</source>
        <translation>Passendes Modell für diesen Computer wird gesucht…</translation>
    </message>
    <message>
        <source>There is no model yet</source>
        <translation>Es gibt noch kein Modell</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>From {origin}.</source>
        <translation>Quelle: {origin}.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Check the file</source>
        <translation>Datei prüfen</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Verwendung</translation>
    </message>
    <message>
        <source>Office server</source>
        <translation>Büroserver</translation>
    </message>
    <message>
        <source>Used where it is</source>
        <translation>Am Speicherort verwendet</translation>
    </message>
    <message>
        <source>Found in {origin}. It is used where it is, with no download.</source>
        <translation>Gefunden in {origin}. Es wird an seinem Speicherort verwendet, ohne Download.</translation>
    </message>
    <message>
        <source>Already on this computer</source>
        <translation>Bereits auf diesem Computer</translation>
    </message>
    <message>
        <source>Only Ollama can run this file, and your organization forbids that.</source>
        <translation>Nur Ollama kann diese Datei ausführen, und das verbietet Ihre Organisation.</translation>
    </message>
    <message>
        <source>Needs Ollama</source>
        <translation>Erfordert Ollama</translation>
    </message>
    <message>
        <source>Only Ollama can run this file. Hearthside can use it while Ollama is open.</source>
        <translation>Nur Ollama kann diese Datei ausführen. Hearthside kann sie verwenden, solange Ollama geöffnet ist.</translation>
    </message>
    <message>
        <source>Use through Ollama…</source>
        <translation>Über Ollama verwenden…</translation>
    </message>
    <message>
        <source>Too slow or large for this computer</source>
        <translation>Zu langsam oder zu groß für diesen Computer</translation>
    </message>
    <message>
        <source>The best model that can be had instead</source>
        <translation>Das beste verfügbare Ersatzmodell</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Plus {size} for finding and checking answers in your files</source>
        <translation>Dazu {size} zum Finden und Prüfen von Antworten in Ihren Dateien</translation>
    </message>
    <message>
        <source>Its key is forgotten. Your chats stay as they are.</source>
        <translation>Der Schlüssel wird gelöscht. Ihre Chats bleiben unverändert.</translation>
    </message>
    <message>
        <source>Its file stays where it is. Your chats stay as they are.</source>
        <translation>Die Datei bleibt, wo sie ist. Ihre Chats bleiben unverändert.</translation>
    </message>
    <message>
        <source>This frees {size}. Your chats stay as they are.</source>
        <translation>Das gibt {size} frei. Ihre Chats bleiben unverändert.</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>{name} entfernen?</translation>
    </message>
    <message>
        <source>While it is in use: Your messages and documents are sent to the office server {host}.</source>
        <translation>Solange es verwendet wird: Ihre Nachrichten und Dokumente werden an den Büroserver {host} gesendet.</translation>
    </message>
    <message>
        <source>While it is in use: Your messages and documents are sent to the office server {host}, without encryption.</source>
        <translation>Solange es verwendet wird: Ihre Nachrichten und Dokumente werden unverschlüsselt an den Büroserver {host} gesendet.</translation>
    </message>
    <message>
        <source>Checking {name}</source>
        <translation>{name} wird geprüft</translation>
    </message>
    <message>
        <source>Moving the models</source>
        <translation>Modelle werden verschoben</translation>
    </message>
    <message>
        <source>Hearthside answers with a language model that runs on this computer, so nothing you write leaves it.</source>
        <translation>Hearthside antwortet mit einem Sprachmodell, das auf diesem Computer läuft. Nichts, was Sie schreiben, verlässt ihn.</translation>
    </message>
    <message>
        <source>The model is downloaded once; after that you need no internet.</source>
        <translation>Das Modell wird einmal heruntergeladen; danach brauchen Sie kein Internet.</translation>
    </message>
    <message>
        <source>Small models are quick. Larger ones know more, start slower and keep you waiting longer.</source>
        <translation>Kleine Modelle sind schnell. Größere wissen mehr, starten langsamer und lassen Sie länger warten.</translation>
    </message>
    <message>
        <source>Use a file from a disk…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>See all models</source>
        <translation>Alle Modelle anzeigen</translation>
    </message>
    <message>
        <source>From Hugging Face…</source>
        <translation>Von Hugging Face…</translation>
    </message>
    <message>
        <source>Office server…</source>
        <translation>Büroserver…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Verschieben…</translation>
    </message>
    <message>
        <source>Move the models</source>
        <translation>Modelle verschieben</translation>
    </message>
    <message>
        <source>{name} is installed.</source>
        <translation>{name} ist installiert.</translation>
    </message>
    <message>
        <source>Try {name} again</source>
        <translation>{name} erneut versuchen</translation>
    </message>
    <message>
        <source>Welcome to Hearthside</source>
        <translation>Willkommen bei Hearthside</translation>
    </message>
    <message>
        <source>Models take {used} in {folder}</source>
        <translation>Modelle belegen {used} in {folder}</translation>
    </message>
    <message>
        <source>Models are kept in {folder}</source>
        <translation>Modelle werden in {folder} gespeichert</translation>
    </message>
    <message>
        <source>Models (*.gguf *.safetensors);;All files (*)</source>
        <translation>Modelle (*.gguf *.safetensors);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Choose a model file</source>
        <translation>Modelldatei auswählen</translation>
    </message>
    <message>
        <source>Choose a folder for the models</source>
        <translation>Ordner für die Modelle auswählen</translation>
    </message>
    <message>
        <source>A server can run larger models. Your IT department has its address and key.</source>
        <translation>Ein Server kann größere Modelle ausführen. Adresse und Schlüssel erhalten Sie von Ihrer IT-Abteilung.</translation>
    </message>
    <message>
        <source>Start Ollama, then connect to it at its usual address.</source>
        <translation>Starten Sie Ollama, und verbinden Sie sich dann über die übliche Adresse.</translation>
    </message>
    <message>
        <source>This computer has no keyring, so the key is forgotten when Hearthside closes.</source>
        <translation>Dieser Computer hat keinen Schlüsselbund. Der Schlüssel geht daher beim Schließen von Hearthside verloren.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Leave empty to keep the same key</source>
        <translation>Leer lassen, um den Schlüssel beizubehalten</translation>
    </message>
    <message>
        <source>If it needs one</source>
        <translation>Falls erforderlich</translation>
    </message>
    <message>
        <source>Use an office server</source>
        <translation>Büroserver verwenden</translation>
    </message>
    <message>
        <source>Use a model through Ollama</source>
        <translation>Modell über Ollama verwenden</translation>
    </message>
    <message>
        <source>This takes the place of {name} in your models.</source>
        <translation>Dies ersetzt {name} in Ihren Modellen.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Wird verbunden…</translation>
    </message>
    <message>
        <source>Use this server</source>
        <translation>Diesen Server verwenden</translation>
    </message>
    <message>
        <source>For recordings and dictation</source>
        <translation>Für Aufnahmen und Diktate</translation>
    </message>
    <message>
        <source>Getting the speech model. You can chat meanwhile.</source>
        <translation>Das Spracherkennungsmodell wird heruntergeladen. Sie können währenddessen chatten.</translation>
    </message>
    <message>
        <source>about {time} for an hour of talk</source>
        <translation>etwa {time} für eine Stunde Gespräch</translation>
    </message>
    <message>
        <source>Used for speech</source>
        <translation>Für Spracherkennung verwendet</translation>
    </message>
    <message>
        <source>The speech model is ready. Press the microphone to dictate.</source>
        <translation>Das Spracherkennungsmodell ist bereit. Klicken Sie zum Diktieren auf das Mikrofon.</translation>
    </message>
    <message>
        <source>This frees {size}. Your transcripts stay.</source>
        <translation>Das gibt {size} frei. Ihre Transkripte bleiben erhalten.</translation>
    </message>
    <message>
        <source>What was said</source>
        <translation>Was gesagt wurde</translation>
    </message>
    <message>
        <source>Type what was said</source>
        <translation>Geben Sie ein, was gesagt wurde</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Correct the line at {time}</source>
        <translation>Zeile bei {time} korrigieren</translation>
    </message>
    <message>
        <source>The transcript</source>
        <translation>Transkript</translation>
    </message>
    <message>
        <source>Space plays a line, and Enter corrects it.</source>
        <translation>Mit der Leertaste spielen Sie eine Zeile ab, mit der Eingabetaste korrigieren Sie sie.</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier abspielen</translation>
    </message>
    <message>
        <source>Check that it is not muted, and that your system&apos;s privacy settings let Hearthside use it.</source>
        <translation>Prüfen Sie, dass es nicht stummgeschaltet ist und die Datenschutzeinstellungen Ihres Systems Hearthside den Zugriff erlauben.</translation>
    </message>
    <message>
        <source>No microphone was found.</source>
        <translation>Es wurde kein Mikrofon gefunden.</translation>
    </message>
    <message>
        <source>Plug one in or turn it on, and try again.</source>
        <translation>Schließen Sie eines an oder schalten Sie es ein, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The microphone could not be used.</source>
        <translation>Das Mikrofon konnte nicht verwendet werden.</translation>
    </message>
    <message>
        <source>Hearthside may not use the microphone yet.</source>
        <translation>Hearthside darf das Mikrofon noch nicht verwenden.</translation>
    </message>
    <message>
        <source>Allow it in your system&apos;s privacy settings, and try again.</source>
        <translation>Erlauben Sie es in den Datenschutzeinstellungen Ihres Systems, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The recording has been moved or changed, so it cannot be played. Drop it here again to hear it: it will not be transcribed twice.</source>
        <translation>Die Aufnahme wurde verschoben oder geändert und kann daher nicht abgespielt werden. Legen Sie sie zum Anhören erneut hier ab: Sie wird nicht noch einmal transkribiert.</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Correct the marked line (double-click)</source>
        <translation>Markierte Zeile korrigieren (Doppelklick)</translation>
    </message>
    <message>
        <source>Save the transcript</source>
        <translation>Transkript speichern</translation>
    </message>
    <message>
        <source>Close the transcript (Esc)</source>
        <translation>Transkript schließen (Esc)</translation>
    </message>
    <message>
        <source>You can correct it once it has been transcribed, or you have stopped that.</source>
        <translation>Sie können es korrigieren, sobald die Transkription fertig ist oder Sie sie gestoppt haben.</translation>
    </message>
    <message numerus="yes">
        <source>“{heard}” is in {n:,} more line(s).</source>
        <translation>
            <numerusform>„{heard}“ steht in {n:,} weiteren Zeile.</numerusform>
            <numerusform>„{heard}“ steht in {n:,} weiteren Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change to “{meant}”</source>
        <translation>In „{meant}“ ändern</translation>
    </message>
    <message>
        <source>A transcript needs at least one line.</source>
        <translation>Ein Transkript braucht mindestens eine Zeile.</translation>
    </message>
    <message>
        <source>Corrected. Earlier replies stay as they are: type “summarize again” for a new one.</source>
        <translation>Korrigiert. Frühere Antworten bleiben, wie sie sind: Geben Sie „zusammenfassen“ ein, um eine neue zu erhalten.</translation>
    </message>
    <message>
        <source>Position in the recording</source>
        <translation>Position in der Aufnahme</translation>
    </message>
    <message>
        <source>No speakers or headphones were found.</source>
        <translation>Es wurden keine Lautsprecher oder Kopfhörer gefunden.</translation>
    </message>
    <message>
        <source>The recording could not be played.</source>
        <translation>Die Aufnahme konnte nicht abgespielt werden.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Check for updates</source>
        <translation>Nach Updates suchen</translation>
    </message>
    <message>
        <source>Copy support details</source>
        <translation>Supportinfos kopieren</translation>
    </message>
    <message>
        <source>Hearthside {version}</source>
        <translation>Hearthside {version}</translation>
    </message>
    <message>
        <source>You have the latest version.</source>
        <translation>Sie haben die neueste Version.</translation>
    </message>
    <message>
        <source>Open its page</source>
        <translation>Webseite öffnen</translation>
    </message>
    <message>
        <source>Hearthside {version} is available.</source>
        <translation>Hearthside {version} ist verfügbar.</translation>
    </message>
    <message>
        <source>Hearthside {version} is available. Ask your IT department for it.</source>
        <translation>Hearthside {version} ist verfügbar. Fragen Sie Ihre IT-Abteilung danach.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Copied. It describes this computer, and holds nothing from your chats.</source>
        <translation>Kopiert. Die Angaben beschreiben diesen Computer und enthalten nichts aus Ihren Chats.</translation>
    </message>
    <message>
        <source>Save all chats…</source>
        <translation>Alle Chats speichern…</translation>
    </message>
    <message>
        <source>Restore from a file…</source>
        <translation>Aus Datei wiederherstellen…</translation>
    </message>
    <message>
        <source>Moving to another computer</source>
        <translation>Umzug auf einen anderen Computer</translation>
    </message>
    <message>
        <source>Hearthside chats</source>
        <translation>Hearthside-Chats</translation>
    </message>
    <message>
        <source>Hearthside chats (*.zip);;All files (*)</source>
        <translation>Hearthside-Chats (*.zip);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Restore chats</source>
        <translation>Chats wiederherstellen</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Wird wiederhergestellt…</translation>
    </message>
    <message numerus="yes">
        <source>{pages} ({n:,} tokens)</source>
        <translation>
            <numerusform>{pages} ({n:,} Token)</numerusform>
            <numerusform>{pages} ({n:,} Token)</numerusform>
        </translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Your role</source>
        <translation>Ihre Funktion</translation>
    </message>
    <message>
        <source>Your organization</source>
        <translation>Ihre Organisation</translation>
    </message>
    <message>
        <source>Run the model on</source>
        <translation>Modell ausführen auf</translation>
    </message>
    <message>
        <source>Whichever is faster</source>
        <translation>Was schneller ist</translation>
    </message>
    <message>
        <source>The GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Longest reply</source>
        <translation>Maximale Antwortlänge</translation>
    </message>
    <message>
        <source>Free an idle model</source>
        <translation>Ungenutztes Modell freigeben</translation>
    </message>
    <message>
        <source>After 5 minutes</source>
        <translation>Nach 5 Minuten</translation>
    </message>
    <message>
        <source>After 30 minutes</source>
        <translation>Nach 30 Minuten</translation>
    </message>
    <message>
        <source>After 2 hours</source>
        <translation>Nach 2 Stunden</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Variety (temperature)</source>
        <translation>Abwechslung (Temperatur)</translation>
    </message>
    <message>
        <source>As the model&apos;s maker advises</source>
        <translation>Wie vom Modellhersteller empfohlen</translation>
    </message>
    <message>
        <source>None: always the same answer (0)</source>
        <translation>Keine: immer dieselbe Antwort (0)</translation>
    </message>
    <message>
        <source>Low (0.3)</source>
        <translation>Niedrig (0,3)</translation>
    </message>
    <message>
        <source>Medium (0.7)</source>
        <translation>Mittel (0,7)</translation>
    </message>
    <message>
        <source>High (1.0)</source>
        <translation>Hoch (1,0)</translation>
    </message>
    <message>
        <source>Let the model reason before it answers, if it can (much slower)</source>
        <translation>Modell erst nachdenken lassen, falls möglich (viel langsamer)</translation>
    </message>
    <message>
        <source>Open the log folder</source>
        <translation>Logordner öffnen</translation>
    </message>
    <message>
        <source>Instructions for every chat</source>
        <translation>Anweisungen für jeden Chat</translation>
    </message>
    <message>
        <source>Instructions for new chats</source>
        <translation>Anweisungen für neue Chats</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>About you, for letters and replies (optional)</source>
        <translation>Über Sie, für Briefe und Antworten (optional)</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>Wie dieser Computer</translation>
    </message>
    <message>
        <source>The language changes the next time that Hearthside starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Hearthside.</translation>
    </message>
    <message>
        <source>This translation was made by machine, and may have mistakes.</source>
        <translation>Diese Übersetzung wurde maschinell erstellt und kann Fehler enthalten.</translation>
    </message>
    <message>
        <source>Files stay on this computer.</source>
        <translation>Dateien bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>Drop for a summary</source>
        <translation>Zum Zusammenfassen ablegen</translation>
    </message>
    <message>
        <source>Drop to add to this chat</source>
        <translation>Ablegen, um es diesem Chat hinzuzufügen</translation>
    </message>
    <message>
        <source>Hearthside cannot start</source>
        <translation>Hearthside kann nicht gestartet werden</translation>
    </message>
    <message>
        <source>That chat was deleted outside this window. What you just wrote is below.</source>
        <translation>Der Chat wurde außerhalb dieses Fensters gelöscht. Was Sie gerade geschrieben haben, steht unten.</translation>
    </message>
    <message>
        <source>That chat was deleted outside this window.</source>
        <translation>Der Chat wurde außerhalb dieses Fensters gelöscht.</translation>
    </message>
    <message>
        <source>Deleted “{title}”.</source>
        <translation>„{title}“ wurde gelöscht.</translation>
    </message>
    <message>
        <source>Your latest changes are not saved</source>
        <translation>Ihre letzten Änderungen sind nicht gespeichert</translation>
    </message>
    <message>
        <source>Free some disk space first, or copy the text that you want to keep.</source>
        <translation>Geben Sie zuerst Speicherplatz frei, oder kopieren Sie den Text, den Sie behalten möchten.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>Jetzt speichern</translation>
    </message>
    <message>
        <source>Hearthside (sending to {server_host})</source>
        <translation>Hearthside (sendet an {server_host})</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
    <message>
        <source>Previous 7 days</source>
        <translation>Letzte 7 Tage</translation>
    </message>
    <message>
        <source>Previous 30 days</source>
        <translation>Letzte 30 Tage</translation>
    </message>
    <message numerus="yes">
        <source>The latest {n} matches</source>
        <translation>
            <numerusform>Der neueste Treffer</numerusform>
            <numerusform>Die neuesten {n} Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first {n} files</source>
        <translation>
            <numerusform>Die erste Datei</numerusform>
            <numerusform>Die ersten {n} Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>In your folders</source>
        <translation>In Ihren Ordnern</translation>
    </message>
    <message>
        <source>Chats</source>
        <translation>Chats</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Älter</translation>
    </message>
    <message>
        <source>Private, until you close</source>
        <translation>Privat, bis zum Schließen</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>indexing</source>
        <translation>Indizieren</translation>
    </message>
    <message>
        <source>Search chats and files</source>
        <translation>Chats und Dateien suchen</translation>
    </message>
    <message>
        <source>Search chats</source>
        <translation>Chats durchsuchen</translation>
    </message>
    <message>
        <source>New chat (Ctrl+N)</source>
        <translation>Neuer Chat (Strg+N)</translation>
    </message>
    <message>
        <source>New private chat (Ctrl+Shift+N)</source>
        <translation>Neuer privater Chat (Strg+Umschalt+N)</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>Folders: {state}</source>
        <translation>Ordner: {state}</translation>
    </message>
    <message>
        <source>No chat or file holds those words.</source>
        <translation>Kein Chat und keine Datei enthält diese Wörter.</translation>
    </message>
    <message>
        <source>Your chats will appear here.</source>
        <translation>Ihre Chats werden hier angezeigt.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Als Datei speichern…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Chart of the table above</source>
        <translation>Diagramm zur Tabelle oben</translation>
    </message>
    <message>
        <source>Save with tracked changes…</source>
        <translation>Mit Nachverfolgung speichern…</translation>
    </message>
    <message>
        <source>Swap older and newer</source>
        <translation>Älter/Neuer tauschen</translation>
    </message>
    <message>
        <source>Click a cell to see where it came from.</source>
        <translation>Klicken Sie auf eine Zelle, um ihre Quelle zu sehen.</translation>
    </message>
    <message>
        <source>Correct a cell…</source>
        <translation>Zelle korrigieren…</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} marked cell(s) to check</source>
        <translation>
            <numerusform>{n:,} markierte Zelle zu prüfen</numerusform>
            <numerusform>{n:,} markierte Zellen zu prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct a cell</source>
        <translation>Zelle korrigieren</translation>
    </message>
    <message>
        <source>Double-click a cell, and type what it should be.</source>
        <translation>Doppelklicken Sie auf eine Zelle, und geben Sie den richtigen Wert ein.</translation>
    </message>
    <message>
        <source>Choose one, or type any other. Small models know few languages well: check the result.</source>
        <translation>Wählen Sie eine aus, oder geben Sie eine andere ein. Kleine Modelle beherrschen nur wenige Sprachen gut: Prüfen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Übersetzen in</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Übersetzen</translation>
    </message>
    <message>
        <source>Your prompts</source>
        <translation>Ihre Prompts</translation>
    </message>
    <message>
        <source>Name on the button</source>
        <translation>Name der Schaltfläche</translation>
    </message>
    <message>
        <source>Friendlier</source>
        <translation>Freundlicher</translation>
    </message>
    <message>
        <source>What to ask</source>
        <translation>Auftrag an das Modell</translation>
    </message>
    <message>
        <source>Rewrite this in a warm, friendly tone</source>
        <translation>Formuliere dies in einem herzlichen, freundlichen Ton um</translation>
    </message>
    <message>
        <source>Apply it to each paragraph, so that none is skipped</source>
        <translation>Auf jeden Absatz anwenden, damit keiner übersprungen wird</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Your own prompts</source>
        <translation>Eigene Prompts</translation>
    </message>
    <message>
        <source>A prompt needs both a name and something to ask.</source>
        <translation>Ein Prompt braucht einen Namen und einen Auftrag.</translation>
    </message>
    <message>
        <source>New prompt</source>
        <translation>Neuer Prompt</translation>
    </message>
    <message>
        <source>Proofread</source>
        <translation>Korrekturlesen</translation>
    </message>
    <message>
        <source>Shorten</source>
        <translation>Kürzen</translation>
    </message>
    <message>
        <source>Make formal</source>
        <translation>Förmlicher</translation>
    </message>
    <message>
        <source>Make plain</source>
        <translation>Einfacher</translation>
    </message>
    <message>
        <source>Translate…</source>
        <translation>Übersetzen…</translation>
    </message>
    <message>
        <source>Save clean…</source>
        <translation>Reinschrift speichern…</translation>
    </message>
    <message>
        <source>Save in its own layout…</source>
        <translation>Im Originallayout speichern…</translation>
    </message>
    <message>
        <source>Click a change to reject it, and again to accept it.</source>
        <translation>Klicken Sie auf eine Änderung, um sie abzulehnen, und erneut, um sie anzunehmen.</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Alle annehmen</translation>
    </message>
    <message>
        <source>Reject all</source>
        <translation>Alle ablehnen</translation>
    </message>
    <message numerus="yes">
        <source>{accepted:,} of {n:,} change(s) accepted</source>
        <translation>
            <numerusform>{accepted:,} von {n:,} Änderung angenommen</numerusform>
            <numerusform>{accepted:,} von {n:,} Änderungen angenommen</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes were found</source>
        <translation>Keine Fehler gefunden</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} marked paragraph(s) to check</source>
        <translation>
            <numerusform>{n:,} markierter Absatz zu prüfen</numerusform>
            <numerusform>{n:,} markierte Absätze zu prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Every paragraph is done</source>
        <translation>Alle Absätze sind fertig</translation>
    </message>
    <message>
        <source>Finding the rows…</source>
        <translation>Zeilen werden gesucht…</translation>
    </message>
    <message numerus="yes">
        <source>The {n:,} row(s) behind this answer</source>
        <translation>
            <numerusform>Die Zeile hinter dieser Antwort</numerusform>
            <numerusform>Die {n:,} Zeilen hinter dieser Antwort</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Lang</translation>
    </message>
    <message>
        <source>As a contract</source>
        <translation>Als Vertrag</translation>
    </message>
    <message>
        <source>As a policy</source>
        <translation>Als Richtlinie</translation>
    </message>
    <message>
        <source>As mail</source>
        <translation>Als E-Mail</translation>
    </message>
    <message>
        <source>As minutes</source>
        <translation>Als Protokoll</translation>
    </message>
    <message>
        <source>As a report</source>
        <translation>Als Bericht</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Als Tabelle</translation>
    </message>
    <message>
        <source>Share of the text read</source>
        <translation>Gelesener Anteil des Textes</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>I have one minute</source>
        <translation>Ich habe eine Minute</translation>
    </message>
    <message>
        <source>Read all of it</source>
        <translation>Alles lesen</translation>
    </message>
    <message>
        <source>Kind of summary, and its focus</source>
        <translation>Art und Schwerpunkt der Zusammenfassung</translation>
    </message>
    <message>
        <source>Picking the key passages…</source>
        <translation>Wichtigste Textstellen werden ausgewählt…</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Unterbrochen.</translation>
    </message>
    <message>
        <source>Focus on…</source>
        <translation>Schwerpunkt setzen…</translation>
    </message>
    <message>
        <source>What matters most to you?</source>
        <translation>Was ist Ihnen am wichtigsten?</translation>
    </message>
    <message>
        <source>For example: costs, or who has to do what</source>
        <translation>Zum Beispiel: Kosten oder wer was zu tun hat</translation>
    </message>
    <message>
        <source>Focus the summary</source>
        <translation>Schwerpunkt der Zusammenfassung</translation>
    </message>
    <message>
        <source>Summarize</source>
        <translation>Zusammenfassen</translation>
    </message>
    <message>
        <source>Show the row</source>
        <translation>Zeile anzeigen</translation>
    </message>
    <message numerus="yes">
        <source>Show the {n:,} row(s)</source>
        <translation>
            <numerusform>{n:,} Zeile anzeigen</numerusform>
            <numerusform>{n:,} Zeilen anzeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Share of the text done</source>
        <translation>Bearbeiteter Anteil des Textes</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Wird vorbereitet…</translation>
    </message>
    <message>
        <source>Stopped at {done:.0%}</source>
        <translation>Gestoppt bei {done:.0%}</translation>
    </message>
    <message>
        <source>Interrupted at {done:.0%}</source>
        <translation>Unterbrochen bei {done:.0%}</translation>
    </message>
    <message>
        <source>Copy this message</source>
        <translation>Diese Nachricht kopieren</translation>
    </message>
    <message>
        <source>Previous version</source>
        <translation>Vorherige Version</translation>
    </message>
    <message>
        <source>Next version</source>
        <translation>Nächste Version</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Print this reply</source>
        <translation>Diese Antwort drucken</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Einblick</translation>
    </message>
    <message>
        <source>Took {duration} · {model}</source>
        <translation>Dauer: {duration} · {model}</translation>
    </message>
    <message>
        <source>{decode_tok_s:.0f} tokens/s · first token {first_token_s:.1f} s · {model}</source>
        <translation>{decode_tok_s:.0f} Token/s · erstes Token {first_token_s:.1f} s · {model}</translation>
    </message>
    <message>
        <source>The model no longer sees the messages above this line</source>
        <translation>Das Modell sieht die Nachrichten über dieser Linie nicht mehr</translation>
    </message>
    <message>
        <source>The reply reached its length limit.</source>
        <translation>Die Antwort hat ihre maximale Länge erreicht.</translation>
    </message>
    <message>
        <source>The model began to repeat itself, so the reply was ended.</source>
        <translation>Das Modell begann sich zu wiederholen, daher wurde die Antwort beendet.</translation>
    </message>
    <message>
        <source>This reply was interrupted.</source>
        <translation>Diese Antwort wurde unterbrochen.</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>Ihre Nachricht</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>Weniger anzeigen</translation>
    </message>
    <message>
        <source>Reasoning…</source>
        <translation>Denkt nach…</translation>
    </message>
    <message numerus="yes">
        <source>Show all {n:,} characters</source>
        <translation>
            <numerusform>{n:,} Zeichen anzeigen</numerusform>
            <numerusform>Alle {n:,} Zeichen anzeigen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show all {n:,} words</source>
        <translation>
            <numerusform>{n:,} Wort anzeigen</numerusform>
            <numerusform>Alle {n:,} Wörter anzeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>No answer was written.</source>
        <translation>Es wurde keine Antwort geschrieben.</translation>
    </message>
    <message>
        <source>The model gave an empty answer.</source>
        <translation>Das Modell hat eine leere Antwort gegeben.</translation>
    </message>
    <message>
        <source>Read all of it (about {duration})</source>
        <translation>Alles lesen (etwa {duration})</translation>
    </message>
    <message>
        <source>Add it to this chat</source>
        <translation>Diesem Chat hinzufügen</translation>
    </message>
    <message>
        <source>Answer from general knowledge</source>
        <translation>Aus Allgemeinwissen antworten</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Copy this block</source>
        <translation>Diesen Block kopieren</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>{caption}, continued</source>
        <translation>{caption}, Fortsetzung</translation>
    </message>
    <message>
        <source>Open this link?</source>
        <translation>Diesen Link öffnen?</translation>
    </message>
    <message>
        <source>{address}

The model wrote this address, so it may be wrong.</source>
        <translation>{address}

Diese Adresse stammt vom Modell und kann daher falsch sein.</translation>
    </message>
    <message>
        <source>Open link</source>
        <translation>Link öffnen</translation>
    </message>
    <message>
        <source>Hearthside opens only web and email links</source>
        <translation>Hearthside öffnet nur Web- und E-Mail-Links</translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message>
        <source>Go to the latest</source>
        <translation>Zur neuesten Nachricht</translation>
    </message>
</context>
</TS>
