<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name></name>
    <message>
        <source>Your organization lists this server.</source>
        <translation>Este servidor figura en la lista de su organización.</translation>
    </message>
    <message>
        <source>Its key is forgotten. Choose another model to stop using it.</source>
        <translation>Se olvidó su clave. Elija otro modelo para dejar de usarlo.</translation>
    </message>
    <message numerus="yes">
        <source>Restored {n:,} chat(s).</source>
        <translation>
            <numerusform>Se restauró {n:,} chat.</numerusform>
            <numerusform>Se restauraron {n:,} chats.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Already here: {n:,}.</source>
        <translation>
            <numerusform>Ya estaba aquí: {n:,}.</numerusform>
            <numerusform>Ya estaban aquí: {n:,}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Damaged, and so missing or incomplete: {titles}.</source>
        <translation>Con daños, por lo que faltan o están incompletos: {titles}.</translation>
    </message>
    <message>
        <source>The file is damaged, so some chats may be missing.</source>
        <translation>El archivo está dañado, así que pueden faltar algunos chats.</translation>
    </message>
    <message>
        <source>Try again later, or ask your IT department.</source>
        <translation>Vuelva a intentarlo más tarde o consulte a su departamento de TI.</translation>
    </message>
    <message>
        <source>The update server&apos;s answer does not name a version.</source>
        <translation>La respuesta del servidor de actualizaciones no indica ninguna versión.</translation>
    </message>
    <message>
        <source>Sign in to the network if it needs that, or ask your IT department.</source>
        <translation>Inicie sesión en la red si es necesario, o consulte a su departamento de TI.</translation>
    </message>
    <message>
        <source>The dictation</source>
        <translation>El dictado</translation>
    </message>
    <message>
        <source>[could not be made out]</source>
        <translation>[no se entendió]</translation>
    </message>
    <message>
        <source>This chat&apos;s copy of a document is gone.</source>
        <translation>La copia de un documento de este chat ya no existe.</translation>
    </message>
    <message>
        <source>Add the file again.</source>
        <translation>Vuelva a agregar el archivo.</translation>
    </message>
    <message>
        <source>Could not read this chat&apos;s copy of a document</source>
        <translation>No se pudo leer la copia de un documento de este chat</translation>
    </message>
    <message>
        <source>Only {most_files} files can be read at once, so {name} and any after it were left out.</source>
        <translation>Solo se pueden leer {most_files} archivos a la vez, así que se omitieron {name} y los siguientes.</translation>
    </message>
    <message>
        <source>Add those separately.</source>
        <translation>Agréguelos por separado.</translation>
    </message>
    <message>
        <source>The folder {name} has no files.</source>
        <translation>La carpeta {name} no tiene archivos.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Elija otra.</translation>
    </message>
    <message>
        <source>The folder {name} could not be opened: {reason}.</source>
        <translation>No se pudo abrir la carpeta {name}: {reason}.</translation>
    </message>
    <message>
        <source>Check that you may use it.</source>
        <translation>Compruebe que tiene permiso de acceso.</translation>
    </message>
    <message>
        <source>{name} is a link or a device.</source>
        <translation>{name} es un vínculo o un dispositivo.</translation>
    </message>
    <message>
        <source>Add what it leads to.</source>
        <translation>Agregue el elemento al que apunta.</translation>
    </message>
    <message>
        <source>This chat has no copy of {name} as it was.</source>
        <translation>Este chat no tiene una copia de {name} tal como era.</translation>
    </message>
    <message>
        <source>Add the file again and repeat the job, or save the result as text.</source>
        <translation>Vuelva a agregar el archivo y repita la tarea, o guarde el resultado como texto.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>Could not read {name}</source>
        <translation>No se pudo leer {name}</translation>
    </message>
    <message>
        <source>{name} has been moved or changed.</source>
        <translation>{name} se movió o se modificó.</translation>
    </message>
    <message>
        <source>Drop it here again, and it will go on from where it stopped.</source>
        <translation>Vuelva a soltarlo aquí y continuará desde donde se detuvo.</translation>
    </message>
    <message>
        <source>To transcribe {name} on this computer, Hearthside needs the speech model {model}: a download of {size}, once. These {length} of sound will then take about {time}.</source>
        <translation>Para transcribir {name} en este equipo, Hearthside necesita el modelo de voz {model}: una descarga de {size}, una sola vez. Después, este audio de {length} tardará aprox. {time}.</translation>
    </message>
    <message>
        <source>Add it again when you want that.</source>
        <translation>Vuelva a agregarlo cuando quiera hacerlo.</translation>
    </message>
    <message>
        <source>Transcribing: {done} of {length}, {time} left</source>
        <translation>Transcribiendo: {done} de {length}, quedan {time}</translation>
    </message>
    <message>
        <source>It is too large to keep a copy of, so it is played from where it is.</source>
        <translation>Es demasiado grande para guardar una copia, así que se reproduce desde donde está.</translation>
    </message>
    <message>
        <source>No words could be made out in {name}.</source>
        <translation>No se entendió ninguna palabra en {name}.</translation>
    </message>
    <message>
        <source>No speech was heard in {name}, only music or noise.</source>
        <translation>No se oyó a nadie hablar en {name}, solo música o ruido.</translation>
    </message>
    <message>
        <source>No speech was heard in {name}.</source>
        <translation>No se oyó a nadie hablar en {name}.</translation>
    </message>
    <message>
        <source>Play it, and check that it is the right file.</source>
        <translation>Reprodúzcalo y compruebe que sea el archivo correcto.</translation>
    </message>
    <message>
        <source>Many files in {folders} have just changed.</source>
        <translation>Muchos archivos de {folders} acaban de cambiar.</translation>
    </message>
    <message>
        <source>Ask again when they have been read.</source>
        <translation>Vuelva a preguntar cuando se hayan leído.</translation>
    </message>
    <message>
        <source>I found no answer to this in {folders}.</source>
        <translation>No encontré respuesta a esto en {folders}.</translation>
    </message>
    <message>
        <source>That needs the whole of {name}. Add it to this chat, and I will start.</source>
        <translation>Para eso hace falta {name} completo. Agréguelo a este chat y empezaré.</translation>
    </message>
    <message>
        <source>Its files are as they were on {moment}.</source>
        <translation>Sus archivos están tal como estaban el {moment}.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s) in {name} are not read yet.</source>
        <translation>
            <numerusform>Aún no se ha leído {n:,} archivo de {name}.</numerusform>
            <numerusform>Aún no se han leído {n:,} archivos de {name}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s) in {name} could be searched only by their words so far.</source>
        <translation>
            <numerusform>Por ahora, en {n:,} archivo de {name} solo se pudo buscar por sus palabras.</numerusform>
            <numerusform>Por ahora, en {n:,} archivos de {name} solo se pudo buscar por sus palabras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s) in {name} could not be read in full; Folders lists them.</source>
        <translation>
            <numerusform>No se pudo leer por completo {n:,} archivo de {name}; figura en Carpetas.</numerusform>
            <numerusform>No se pudieron leer por completo {n:,} archivos de {name}; figuran en Carpetas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the {n:,} nearest file(s) were looked at, so this is no complete list or total. For that, drop the files on a chat and ask for a table.</source>
        <translation>
            <numerusform>Solo se consultó el archivo más afín, así que esto no es una lista ni un total completos. Para eso, suelte los archivos en un chat y pida una tabla.</numerusform>
            <numerusform>Solo se consultaron los {n:,} archivos más afines, así que esto no es una lista ni un total completos. Para eso, suelte los archivos en un chat y pida una tabla.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is signed {name}, to whom the last message was sent. You can give your name in Settings.</source>
        <translation>Firma {name}, a quien se envió el último mensaje. Puede indicar su nombre en Configuración.</translation>
    </message>
    <message>
        <source>This takes it that you write for {name}. You can give your organization in Settings.</source>
        <translation>Se supone que usted escribe en nombre de {name}. Puede indicar su organización en Configuración.</translation>
    </message>
    <message>
        <source>No document has been given in this chat, so I cannot know what it says. Drop the file here, and ask again.</source>
        <translation>En este chat no se ha aportado ningún documento, así que no puedo saber qué dice. Suelte el archivo aquí y vuelva a preguntar.</translation>
    </message>
    <message>
        <source>This was not checked against your files.</source>
        <translation>Esto no se cotejó con sus archivos.</translation>
    </message>
    <message>
        <source>This is the model’s guess. Nothing in your files was found to support it.</source>
        <translation>Esto es una conjetura del modelo. No se encontró nada en sus archivos que la respalde.</translation>
    </message>
    <message>
        <source>The model wrote nothing that could be used. Tell it what to say, as in “reply saying that…”.</source>
        <translation>El modelo no escribió nada aprovechable. Dígale qué debe decir, por ejemplo «reply saying that…».</translation>
    </message>
    <message>
        <source>The model may have added or changed something, so read it before you use it.</source>
        <translation>El modelo puede haber agregado o cambiado algo, así que léalo antes de usarlo.</translation>
    </message>
    <message>
        <source>Hearthside cannot tell a recording&apos;s speakers apart. Listen to this to hear who said it:</source>
        <translation>Hearthside no distingue a los hablantes de una grabación. Escuche esto para saber quién lo dijo:</translation>
    </message>
    <message>
        <source>I could not word a sure answer, so here is what the text says:</source>
        <translation>No pude formular una respuesta segura, así que esto es lo que dice el texto:</translation>
    </message>
    <message>
        <source>A later message has changed this. Here it is, and then what was said before:</source>
        <translation>Un mensaje posterior cambió esto. Aquí está, seguido de lo que se dijo antes:</translation>
    </message>
    <message>
        <source>Hearthside cannot tell a recording&apos;s speakers apart, so the model may have guessed who said or will do something. Check each name.</source>
        <translation>Hearthside no distingue a los hablantes de una grabación, así que el modelo puede haber supuesto quién dijo o hará algo. Compruebe cada nombre.</translation>
    </message>
    <message>
        <source>This was changed as they talked. Here is what was said:</source>
        <translation>Esto cambió durante la conversación. Esto es lo que se dijo:</translation>
    </message>
    <message>
        <source>The model only copied the text, so its reply is left out. Try asking for one thing at a time. These passages come nearest:</source>
        <translation>El modelo se limitó a copiar el texto, así que se omite su respuesta. Pruebe a pedir una sola cosa cada vez. Estos son los fragmentos más afines:</translation>
    </message>
    <message>
        <source>I can read only the words in a picture, not its bars, lines or shapes, and the words do not answer this. Look at the picture itself, or add the figures behind it.</source>
        <translation>De una imagen solo puedo leer las palabras, no las barras, líneas ni formas, y las palabras no responden a esto. Mire la imagen o agregue las cifras en que se basa.</translation>
    </message>
    <message>
        <source>the {count} files</source>
        <translation>los {count} archivos</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>el archivo</translation>
    </message>
    <message>
        <source>I found no answer to this in {where}. Try other words.</source>
        <translation>No encontré respuesta a esto en {where}. Pruebe con otras palabras.</translation>
    </message>
    <message>
        <source>I found no answer to this in {where}. These passages come nearest:</source>
        <translation>No encontré respuesta a esto en {where}. Estos son los fragmentos más afines:</translation>
    </message>
    <message>
        <source>I found no sure answer to this in {where}, so it may not be there. See whether the nearest passages tell you:</source>
        <translation>No encontré una respuesta segura a esto en {where}, así que puede que no esté. Vea si los fragmentos más afines lo aclaran:</translation>
    </message>
    <message>
        <source>The check could not confirm “{statement}” Compare it with the quote.</source>
        <translation>La comprobación no pudo confirmar «{statement}» Compárelo con la cita.</translation>
    </message>
    <message>
        <source>No one passage says “{statement}” It is pieced together from several, so compare it with the quotes.</source>
        <translation>Ningún fragmento dice por sí solo «{statement}» Se compuso a partir de varios, así que compárelo con las citas.</translation>
    </message>
    <message>
        <source>A later message changes this: “{later}”</source>
        <translation>Un mensaje posterior cambia esto: «{later}»</translation>
    </message>
    <message>
        <source>A later message may have changed {details}.</source>
        <translation>Un mensaje posterior puede haber cambiado {details}.</translation>
    </message>
    <message>
        <source>The model left out {details}, which you asked for.</source>
        <translation>El modelo omitió {details}, que usted pidió.</translation>
    </message>
    <message>
        <source>The model added words of its own: {words}. Check them.</source>
        <translation>El modelo agregó palabras por su cuenta: {words}. Compruébelas.</translation>
    </message>
    <message>
        <source>Only the first {count} statements were checked.</source>
        <translation>Solo se comprobaron las primeras {count} afirmaciones.</translation>
    </message>
    <message>
        <source>Check these figures, which are not in what the model read: {details}.</source>
        <translation>Compruebe estas cifras, que no están en lo que leyó el modelo: {details}.</translation>
    </message>
    <message>
        <source>The search went by keywords alone, since the model that finds by meaning is not here.</source>
        <translation>Solo se buscó por palabras clave, porque falta el modelo que busca por significado.</translation>
    </message>
    <message>
        <source>Part of the text is still being indexed, and was searched by keywords alone.</source>
        <translation>Parte del texto aún se está indexando, y en ella solo se buscó por palabras clave.</translation>
    </message>
    <message numerus="yes">
        <source>After a file’s first {n:,} words, the search went by keywords alone.</source>
        <translation>
            <numerusform>Tras la primera palabra de un archivo, solo se buscó por palabras clave.</numerusform>
            <numerusform>Tras las primeras {n:,} palabras de un archivo, solo se buscó por palabras clave.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not read: {gap} ({n:,} other part(s) too.)</source>
        <translation>
            <numerusform>Sin leer: {gap} (Tampoco se leyó {n:,} parte más.)</numerusform>
            <numerusform>Sin leer: {gap} (Tampoco se leyeron otras {n:,} partes.)</numerusform>
        </translation>
    </message>
    <message>
        <source>Not read: {gap}</source>
        <translation>Sin leer: {gap}</translation>
    </message>
    <message>
        <source>The model read only part of {name}.</source>
        <translation>El modelo solo leyó parte de {name}.</translation>
    </message>
    <message>
        <source>The model read only parts of the nearest files.</source>
        <translation>El modelo solo leyó partes de los archivos más afines.</translation>
    </message>
    <message>
        <source>The model read only parts of the {count} files.</source>
        <translation>El modelo solo leyó partes de los {count} archivos.</translation>
    </message>
    <message>
        <source>This may not be the total. The text says “{words}”.</source>
        <translation>Puede que esto no sea el total. El texto dice «{words}».</translation>
    </message>
    <message>
        <source>The model&apos;s context is too small to hold a passage.</source>
        <translation>El contexto del modelo es demasiado pequeño para que quepa un fragmento.</translation>
    </message>
    <message>
        <source>Choose a larger context.</source>
        <translation>Elija un contexto más grande.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more statement(s) could not be confirmed.</source>
        <translation>
            <numerusform>No se pudo confirmar {n:,} afirmación más.</numerusform>
            <numerusform>No se pudieron confirmar {n:,} afirmaciones más.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} does not mention {date}.</source>
        <translation>{name} no menciona {date}.</translation>
    </message>
    <message>
        <source>{name} may be out of date, going by its name.</source>
        <translation>{name} puede estar desactualizado, a juzgar por su nombre.</translation>
    </message>
    <message>
        <source>{name} may have changed this: “{words}”</source>
        <translation>{name} puede haber cambiado esto: «{words}»</translation>
    </message>
    <message>
        <source>{name} speaks of this too: “{words}” If you mean that file, name it.</source>
        <translation>{name} también habla de esto: «{words}» Si se refiere a ese archivo, nómbrelo.</translation>
    </message>
    <message>
        <source>An older edition, {name}, was left out.</source>
        <translation>Se omitió una edición anterior, {name}.</translation>
    </message>
    <message>
        <source>No file was found for “{words}”. Check that the one quoted is right.</source>
        <translation>No se encontró ningún archivo para «{words}». Compruebe que el citado sea el correcto.</translation>
    </message>
    <message>
        <source>None of the files mentions “{name}”. Check it, or leave it out.</source>
        <translation>Ninguno de los archivos menciona «{name}». Compruébelo u omítalo.</translation>
    </message>
    <message>
        <source>No file that was read in {folders} mentions “{name}”. Check it, or leave it out.</source>
        <translation>Ningún archivo leído en {folders} menciona «{name}». Compruébelo u omítalo.</translation>
    </message>
    <message>
        <source>The calculator was not used, and the model&apos;s own sums are often wrong. To be sure, type the sum itself, such as 950 * 12 / 52.</source>
        <translation>No se usó la calculadora, y las cuentas del modelo suelen estar mal. Para asegurarse, escriba la operación, por ejemplo 950 * 12 / 52.</translation>
    </message>
    <message>
        <source>{result} is wrong, and its sum has figures with no source</source>
        <translation>{result} es incorrecto, y su cálculo tiene cifras sin fuente</translation>
    </message>
    <message>
        <source>the rows add up to {right}, not {wrong}</source>
        <translation>las filas suman {right}, no {wrong}</translation>
    </message>
    <message>
        <source>Changed or removed since this chat quoted it: {names}. Ask again for today&apos;s answer.</source>
        <translation>Modificado o quitado desde que se citó en este chat: {names}. Vuelva a preguntar para obtener la respuesta actual.</translation>
    </message>
    <message>
        <source>This chat&apos;s instructions are too long: they leave the model no room for your message.</source>
        <translation>Las instrucciones de este chat son demasiado largas: no le dejan espacio al modelo para su mensaje.</translation>
    </message>
    <message>
        <source>Shorten the instructions, or choose a larger context.</source>
        <translation>Acorte las instrucciones o elija un contexto más grande.</translation>
    </message>
    <message>
        <source>This message is too long for the model: it is {pages} ({size:,} tokens), and there is room for {room_pages} ({room:,} tokens).</source>
        <translation>Este mensaje es demasiado largo para el modelo: ocupa {pages} ({size:,} tokens) y hay espacio para {room_pages} ({room:,} tokens).</translation>
    </message>
    <message>
        <source>Add it as a document, or shorten it.</source>
        <translation>Agréguelo como documento o acórtelo.</translation>
    </message>
    <message>
        <source>Nothing was sent. Add it as a document, or choose a larger context.</source>
        <translation>No se envió nada. Agréguelo como documento o elija un contexto más grande.</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Saving as {target} would replace the original.</source>
        <translation>Guardar como {target} reemplazaría el original.</translation>
    </message>
    <message>
        <source>Choose another name, or add --overwrite if that is what you want.</source>
        <translation>Elija otro nombre, o agregue --overwrite si eso es lo que quiere.</translation>
    </message>
    <message>
        <source>This cannot be saved as “{name}”.</source>
        <translation>Esto no se puede guardar como «{name}».</translation>
    </message>
    <message>
        <source>Choose a name that ends in {extensions} or {last_extension}.</source>
        <translation>Elija un nombre que termine en {extensions} o {last_extension}.</translation>
    </message>
    <message>
        <source>Could not save {target}: there is no such folder.</source>
        <translation>No se pudo guardar {target}: esa carpeta no existe.</translation>
    </message>
    <message>
        <source>Choose a folder that exists.</source>
        <translation>Elija una carpeta que exista.</translation>
    </message>
    <message>
        <source>Could not save {target}</source>
        <translation>No se pudo guardar {target}</translation>
    </message>
    <message>
        <source>The name “{name}” is too long for a file.</source>
        <translation>El nombre «{name}» es demasiado largo para un archivo.</translation>
    </message>
    <message>
        <source>Choose a shorter name.</source>
        <translation>Elija un nombre más corto.</translation>
    </message>
    <message>
        <source>{target} is a folder.</source>
        <translation>{target} es una carpeta.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Elija otro nombre.</translation>
    </message>
    <message>
        <source>There is no table to save.</source>
        <translation>No hay ninguna tabla que guardar.</translation>
    </message>
    <message>
        <source>Choose another kind of file.</source>
        <translation>Elija otro tipo de archivo.</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>Por comprobar</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>This table is more than Excel can hold.</source>
        <translation>Esta tabla supera la capacidad de Excel.</translation>
    </message>
    <message>
        <source>Save it as CSV.</source>
        <translation>Guárdela como CSV.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Usted</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>Asistente</translation>
    </message>
    <message>
        <source>You (unfinished)</source>
        <translation>Usted (sin terminar)</translation>
    </message>
    <message>
        <source>Assistant (unfinished)</source>
        <translation>Asistente (sin terminar)</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>Attached: {names}</source>
        <translation>Adjuntos: {names}</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>[music or noise]</source>
        <translation>[música o ruido]</translation>
    </message>
    <message>
        <source>Not read: {names}. {reason}</source>
        <translation>Sin leer: {names}. {reason}</translation>
    </message>
    <message>
        <source>Transcribed by computer.</source>
        <translation>Transcripción automática.</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Cargando el modelo</translation>
    </message>
    <message numerus="yes">
        <source>Reading {n:,} token(s)</source>
        <translation>
            <numerusform>Leyendo {n:,} token</numerusform>
            <numerusform>Leyendo {n:,} tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Razonamiento</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Escribiendo</translation>
    </message>
    <message>
        <source>Waiting for other work</source>
        <translation>Esperando a otras tareas</translation>
    </message>
    <message>
        <source>This was quick. There is nothing to change.</source>
        <translation>Fue rápido. No hay nada que cambiar.</translation>
    </message>
    <message>
        <source>Choose a smaller model, under Models.</source>
        <translation>Elija un modelo más pequeño en Modelos.</translation>
    </message>
    <message>
        <source>Keep the model ready: in Settings, under Advanced, free an idle model later.</source>
        <translation>Mantenga el modelo listo: en Configuración, dentro de Opciones avanzadas, elija liberar el modelo inactivo más tarde.</translation>
    </message>
    <message>
        <source>Let other replies finish first, and close programs that keep the computer busy.</source>
        <translation>Deje que terminen antes las otras respuestas y cierre los programas que mantienen ocupado el equipo.</translation>
    </message>
    <message>
        <source>Turn reasoning off, in Settings under Advanced.</source>
        <translation>Desactive el razonamiento en Configuración, dentro de Opciones avanzadas.</translation>
    </message>
    <message>
        <source>Ask your next questions in this chat, where what was read is used again.</source>
        <translation>Haga sus próximas preguntas en este chat, donde se aprovecha lo ya leído.</translation>
    </message>
    <message>
        <source>Give it less to read: start a new chat, or paste only the part that matters.</source>
        <translation>Dele menos que leer: inicie un chat nuevo o pegue solo la parte que importa.</translation>
    </message>
    <message>
        <source>Ask for a shorter answer, for example “in three sentences”.</source>
        <translation>Pida una respuesta más corta; por ejemplo, «en tres frases».</translation>
    </message>
    <message>
        <source>Can it be ended early?</source>
        <translation>¿Se puede rescindir antes?</translation>
    </message>
    <message>
        <source>When is payment due?</source>
        <translation>¿Cuándo vence el pago?</translation>
    </message>
    <message>
        <source>Draft a letter…</source>
        <translation>Redactar una carta…</translation>
    </message>
    <message>
        <source>Who does it apply to?</source>
        <translation>¿A quién se aplica?</translation>
    </message>
    <message>
        <source>Make a checklist</source>
        <translation>Crear una lista de control</translation>
    </message>
    <message>
        <source>Draft a reply</source>
        <translation>Redactar una respuesta</translation>
    </message>
    <message>
        <source>Reply, saying that…</source>
        <translation>Responder diciendo que…</translation>
    </message>
    <message>
        <source>When is the next meeting?</source>
        <translation>¿Cuándo es la próxima reunión?</translation>
    </message>
    <message>
        <source>What was said about…</source>
        <translation>Qué se dijo sobre…</translation>
    </message>
    <message>
        <source>What is the main finding?</source>
        <translation>¿Cuál es la conclusión principal?</translation>
    </message>
    <message>
        <source>Draft a covering email</source>
        <translation>Redactar un correo de presentación</translation>
    </message>
    <message>
        <source>Is anything asked of me?</source>
        <translation>¿Se me pide algo?</translation>
    </message>
    <message>
        <source>What does it say about…</source>
        <translation>Qué dice sobre…</translation>
    </message>
    <message>
        <source>Make a table of supplier, date and total</source>
        <translation>Crear una tabla de proveedor, fecha y total</translation>
    </message>
    <message>
        <source>Make a table of…</source>
        <translation>Crear una tabla de…</translation>
    </message>
    <message>
        <source>What changed?</source>
        <translation>¿Qué cambió?</translation>
    </message>
    <message>
        <source>Proofread it</source>
        <translation>Revisarlo</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Sin leer</translation>
    </message>
    <message>
        <source>Warning:</source>
        <translation>Advertencia:</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>Calculadora</translation>
    </message>
    <message>
        <source>Calculator, on a sum that the model set up</source>
        <translation>Calculadora, con un cálculo que planteó el modelo</translation>
    </message>
    <message>
        <source>The calculator corrects this reply</source>
        <translation>La calculadora corrige esta respuesta</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>Not yet checked against the text</source>
        <translation>Aún sin cotejar con el texto</translation>
    </message>
    <message>
        <source>See</source>
        <comment>a label in front of a list of citations</comment>
        <translation>Véase</translation>
    </message>
    <message>
        <source>This reply has outgrown the model&apos;s memory, so the model sees only its later part as it goes on.</source>
        <translation>Esta respuesta ya no cabe en la memoria del modelo, así que este solo ve la parte final mientras continúa.</translation>
    </message>
    <message>
        <source>There is no chat with the id “{chat_id}”.</source>
        <translation>No hay ningún chat con el identificador «{chat_id}».</translation>
    </message>
    <message>
        <source>Run “hearthside chats list” to see the ids.</source>
        <translation>Ejecute «hearthside chats list» para ver los identificadores.</translation>
    </message>
    <message>
        <source>The message is empty.</source>
        <translation>El mensaje está vacío.</translation>
    </message>
    <message>
        <source>Type a question, then send it.</source>
        <translation>Escriba una pregunta y envíela.</translation>
    </message>
    <message>
        <source>It is still being worked on.</source>
        <translation>Aún se está procesando.</translation>
    </message>
    <message>
        <source>Wait for it, or stop it.</source>
        <translation>Espere a que termine o detenga el proceso.</translation>
    </message>
    <message>
        <source>A reply is still being written here.</source>
        <translation>Aún se está escribiendo una respuesta aquí.</translation>
    </message>
    <message>
        <source>This may well be wrong. It rests on a chart or a drawing ({files}), of which only the words were read, not the bars, lines or shapes. Look at it yourself.</source>
        <translation>Es muy posible que esto sea incorrecto. Se basa en un gráfico o un dibujo ({files}) del que solo se leyeron las palabras, no las barras, líneas ni formas. Véalo usted.</translation>
    </message>
    <message>
        <source>This rests on a picture ({files}). Only its words were read, and some may be misread.</source>
        <translation>Esto se basa en una imagen ({files}). Solo se leyeron sus palabras, y algunas pueden haberse leído mal.</translation>
    </message>
    <message>
        <source>Some of this was hard to hear, and may be wrong. Listen at {times}.</source>
        <translation>Parte de esto se oía mal y puede ser incorrecto. Escuche en {times}.</translation>
    </message>
    <message>
        <source>Names and figures may have been misheard. Click a time to listen.</source>
        <translation>Puede haber nombres y cifras mal entendidos. Haga clic en una marca de tiempo para escuchar.</translation>
    </message>
    <message numerus="yes">
        <source>{name} and {n:,} other file(s)</source>
        <translation>
            <numerusform>{name} y {n:,} archivo más</numerusform>
            <numerusform>{name} y {n:,} archivos más</numerusform>
        </translation>
    </message>
    <message>
        <source>A paragraph does not fit in the context.</source>
        <translation>Un párrafo no cabe en el contexto.</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Trabajando</translation>
    </message>
    <message>
        <source>This will take {time_left}</source>
        <translation>Tardará {time_left}</translation>
    </message>
    <message>
        <source>{done:.0%} done, {time_left} left</source>
        <translation>{done:.0%} completado, quedan {time_left}</translation>
    </message>
    <message>
        <source>The result is ready.</source>
        <translation>El resultado está listo.</translation>
    </message>
    <message>
        <source>Unfinished. The rest is missing.</source>
        <translation>Sin terminar. Falta el resto.</translation>
    </message>
    <message numerus="yes">
        <source>{named} and {n:,} more</source>
        <translation>
            <numerusform>{named} y {n:,} más</numerusform>
            <numerusform>{named} y {n:,} más</numerusform>
        </translation>
    </message>
    <message>
        <source>January</source>
        <translation>enero</translation>
    </message>
    <message>
        <source>February</source>
        <translation>febrero</translation>
    </message>
    <message>
        <source>March</source>
        <translation>marzo</translation>
    </message>
    <message>
        <source>April</source>
        <translation>abril</translation>
    </message>
    <message>
        <source>May</source>
        <translation>mayo</translation>
    </message>
    <message>
        <source>June</source>
        <translation>junio</translation>
    </message>
    <message>
        <source>July</source>
        <translation>julio</translation>
    </message>
    <message>
        <source>August</source>
        <translation>agosto</translation>
    </message>
    <message>
        <source>September</source>
        <translation>septiembre</translation>
    </message>
    <message>
        <source>October</source>
        <translation>octubre</translation>
    </message>
    <message>
        <source>November</source>
        <translation>noviembre</translation>
    </message>
    <message>
        <source>December</source>
        <translation>diciembre</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>lunes</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>martes</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>miércoles</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>jueves</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>viernes</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>sábado</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>domingo</translation>
    </message>
    <message>
        <source>{day} {month} {year}</source>
        <translation>{day} de {month} de {year}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <translation>{month} de {year}</translation>
    </message>
    <message>
        <source>This is more than the model on {host} can hold at once.</source>
        <translation>Esto es más de lo que el modelo de {host} admite a la vez.</translation>
    </message>
    <message>
        <source>Start a new chat, or choose a smaller context in Settings.</source>
        <translation>Inicie un chat nuevo o elija un contexto más pequeño en Configuración.</translation>
    </message>
    <message>
        <source>{failure}: the disk is full.</source>
        <translation>{failure}: el disco está lleno.</translation>
    </message>
    <message>
        <source>Free some space, then try again.</source>
        <translation>Libere espacio y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Check that the place exists and that you may use it, then try again.</source>
        <translation>Compruebe que la ubicación existe y que tiene permiso para usarla, y vuelva a intentarlo.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} chat(s)</source>
        <translation>
            <numerusform>{n:,} chat</numerusform>
            <numerusform>{n:,} chats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} core(s)</source>
        <translation>
            <numerusform>{n:,} núcleo</numerusform>
            <numerusform>{n:,} núcleos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s)</source>
        <translation>
            <numerusform>{n:,} archivo</numerusform>
            <numerusform>{n:,} archivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more file(s)</source>
        <translation>
            <numerusform>{n:,} archivo más</numerusform>
            <numerusform>{n:,} archivos más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} page(s)</source>
        <translation>
            <numerusform>{n:,} página</numerusform>
            <numerusform>{n:,} páginas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} slide(s)</source>
        <translation>
            <numerusform>{n:,} diapositiva</numerusform>
            <numerusform>{n:,} diapositivas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} user(s)</source>
        <translation>
            <numerusform>{n:,} usuario</numerusform>
            <numerusform>{n:,} usuarios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} word(s)</source>
        <translation>
            <numerusform>{n:,} palabra</numerusform>
            <numerusform>{n:,} palabras</numerusform>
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
        <translation>aprox. {duration}</translation>
    </message>
    <message>
        <source>at a first guess {duration}</source>
        <translation>en principio {duration}</translation>
    </message>
    <message>
        <source>less than half a page</source>
        <translation>menos de media página</translation>
    </message>
    <message>
        <source>about half a page</source>
        <translation>cerca de media página</translation>
    </message>
    <message>
        <source>about 1 page</source>
        <translation>cerca de 1 página</translation>
    </message>
    <message>
        <source>about {count:,} pages</source>
        <translation>unas {count:,} páginas</translation>
    </message>
    <message numerus="yes">
        <source>Reading {done:,} of {n:,} tokens</source>
        <translation>
            <numerusform>Leyendo {done:,} de {n:,} token</numerusform>
            <numerusform>Leyendo {done:,} de {n:,} tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading {done:,} of {n:,} tokens, about {left} left</source>
        <translation>
            <numerusform>Leyendo {done:,} de {n:,} token, quedan aprox. {left}</numerusform>
            <numerusform>Leyendo {done:,} de {n:,} tokens, quedan aprox. {left}</numerusform>
        </translation>
    </message>
    <message>
        <source>Faster than you can read</source>
        <translation>Más rápido de lo que lee</translation>
    </message>
    <message>
        <source>Feels like conversation</source>
        <translation>A ritmo de conversación</translation>
    </message>
    <message>
        <source>About reading speed</source>
        <translation>A ritmo de lectura</translation>
    </message>
    <message>
        <source>Slower than you read</source>
        <translation>Más lento de lo que se lee</translation>
    </message>
    <message>
        <source>error {status}</source>
        <translation>error {status}</translation>
    </message>
    <message>
        <source>through the proxy {proxy}: {reason}</source>
        <translation>a través del proxy {proxy}: {reason}</translation>
    </message>
    <message>
        <source>Hearthside cannot search for a proxy script (WPAD) on Linux</source>
        <translation>Hearthside no puede buscar un script de proxy (WPAD) en Linux</translation>
    </message>
    <message>
        <source>the proxy {proxy} did not accept your login</source>
        <translation>el proxy {proxy} no aceptó sus credenciales</translation>
    </message>
    <message>
        <source>the proxy {proxy} asks for a login that Hearthside cannot give</source>
        <translation>el proxy {proxy} pide unas credenciales que Hearthside no puede dar</translation>
    </message>
    <message>
        <source>the proxy script {address} could not be used</source>
        <translation>no se pudo usar el script de proxy {address}</translation>
    </message>
    <message>
        <source>the proxy&apos;s address has no host</source>
        <translation>la dirección del proxy no indica ningún host</translation>
    </message>
    <message>
        <source>the address is not a web address</source>
        <translation>la dirección no es una dirección web</translation>
    </message>
    <message>
        <source>Hearthside cannot use SOCKS</source>
        <translation>Hearthside no puede usar SOCKS</translation>
    </message>
    <message>
        <source>the proxy {proxy} refused, with error {status}</source>
        <translation>el proxy {proxy} rechazó la solicitud, con el error {status}</translation>
    </message>
    <message>
        <source>the network&apos;s proxy script (WPAD) could not be used</source>
        <translation>no se pudo usar el script de proxy de la red (WPAD)</translation>
    </message>
    <message>
        <source>The key has a character that no key can have.</source>
        <translation>La clave tiene un carácter que ninguna clave puede tener.</translation>
    </message>
    <message>
        <source>Copy it again.</source>
        <translation>Vuelva a copiarla.</translation>
    </message>
    <message>
        <source>Could not keep the key in {file}</source>
        <translation>No se pudo guardar la clave en {file}</translation>
    </message>
    <message>
        <source>Could not save the language</source>
        <translation>No se pudo guardar el idioma</translation>
    </message>
    <message>
        <source>Could not create Hearthside&apos;s folder {home}</source>
        <translation>No se pudo crear la carpeta de Hearthside {home}</translation>
    </message>
    <message>
        <source>Your organization&apos;s settings for Hearthside cannot be used: {fault}.</source>
        <translation>No se puede usar la configuración de su organización para Hearthside: {fault}.</translation>
    </message>
    <message>
        <source>No model will run until your IT department corrects {file}. Your chats can still be read.</source>
        <translation>No se ejecutará ningún modelo hasta que su departamento de TI corrija {file}. Puede seguir leyendo sus chats.</translation>
    </message>
    <message>
        <source>Your organization does not allow the model {name}.</source>
        <translation>Su organización no permite el modelo {name}.</translation>
    </message>
    <message>
        <source>Choose one of those that are listed, or ask your IT department.</source>
        <translation>Elija uno de los de la lista o consulte a su departamento de TI.</translation>
    </message>
    <message>
        <source>Your organization has turned model downloads off.</source>
        <translation>Su organización ha desactivado la descarga de modelos.</translation>
    </message>
    <message>
        <source>Use a model that is already here, or ask your IT department for one.</source>
        <translation>Use un modelo que ya esté aquí o pida uno a su departamento de TI.</translation>
    </message>
    <message>
        <source>Your organization allows only its own office server.</source>
        <translation>Su organización solo permite su propio servidor de la oficina.</translation>
    </message>
    <message>
        <source>Your organization allows no office server.</source>
        <translation>Su organización no permite ningún servidor de la oficina.</translation>
    </message>
    <message>
        <source>Choose one of the models that are listed, or ask your IT department.</source>
        <translation>Elija uno de los modelos de la lista o consulte a su departamento de TI.</translation>
    </message>
    <message>
        <source>Your organization has turned the local API off.</source>
        <translation>Su organización ha desactivado la API local.</translation>
    </message>
    <message>
        <source>Ask your IT department.</source>
        <translation>Consulte a su departamento de TI.</translation>
    </message>
    <message>
        <source>Your organization chooses which folders are remembered.</source>
        <translation>Su organización decide qué carpetas se recuerdan.</translation>
    </message>
    <message>
        <source>Drop the files on a chat instead, or ask your IT department.</source>
        <translation>En su lugar, suelte los archivos en un chat, o consulte a su departamento de TI.</translation>
    </message>
    <message>
        <source>Your organization sets the instructions for every chat.</source>
        <translation>Su organización establece las instrucciones para todos los chats.</translation>
    </message>
    <message>
        <source>Put yours in the message instead.</source>
        <translation>Incluya las suyas en el mensaje.</translation>
    </message>
    <message>
        <source>{details} was not found in what the text says on this.</source>
        <translation>{details} no aparece en lo que el texto dice sobre esto.</translation>
    </message>
    <message>
        <source>{details} were not found in what the text says on this.</source>
        <translation>{details} no aparecen en lo que el texto dice sobre esto.</translation>
    </message>
    <message>
        <source>The text seems to disagree with “{statement}”</source>
        <translation>El texto parece contradecir «{statement}»</translation>
    </message>
    <message>
        <source>No support was found for “{statement}”</source>
        <translation>No se encontró nada que respalde «{statement}»</translation>
    </message>
    <message>
        <source>Its figures and names are in the text, and no disagreement was found.</source>
        <translation>Sus cifras y nombres están en el texto, y no se encontró ninguna contradicción.</translation>
    </message>
    <message>
        <source>The reader for {name} is missing ({error}).</source>
        <translation>Falta el lector para {name} ({error}).</translation>
    </message>
    <message>
        <source>Install again.</source>
        <translation>Vuelva a instalar el programa.</translation>
    </message>
    <message>
        <source>{name} needs more than {size} of memory to read.</source>
        <translation>Para leer {name} se necesita más de {size} de memoria.</translation>
    </message>
    <message>
        <source>{name} made no progress for {duration}.</source>
        <translation>{name} no avanzó durante {duration}.</translation>
    </message>
    <message>
        <source>{name} could not be read: it made the reader crash.</source>
        <translation>No se pudo leer {name}: hizo que el lector se cerrara inesperadamente.</translation>
    </message>
    <message numerus="yes">
        <source>Column {n}</source>
        <translation>
            <numerusform>Columna {n}</numerusform>
            <numerusform>Columna {n}</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty cell in {column} was taken to repeat the one above.</source>
        <translation>Se entendió que una celda vacía en {column} repite la de arriba.</translation>
    </message>
    <message>
        <source>The dates in {column} could have the day or the month first. They were read with the day first.</source>
        <translation>Las fechas de {column} podrían llevar primero el día o el mes. Se leyeron con el día primero.</translation>
    </message>
    <message>
        <source>In {column}, the point in “{figure}” could mark thousands. It was read as a decimal point.</source>
        <translation>En {column}, el punto de «{figure}» podría separar los miles. Se leyó como punto decimal.</translation>
    </message>
    <message>
        <source>It has scanned pages. Only their words were read, and some may be misread.</source>
        <translation>Tiene páginas escaneadas. Solo se leyeron sus palabras, y algunas pueden haberse leído mal.</translation>
    </message>
    <message>
        <source>{name} is empty.</source>
        <translation>{name} está vacío.</translation>
    </message>
    <message>
        <source>Check that it was saved or downloaded in full.</source>
        <translation>Compruebe que se haya guardado o descargado por completo.</translation>
    </message>
    <message>
        <source>Split it, or save it again without its pictures.</source>
        <translation>Divídalo o vuelva a guardarlo sin las imágenes.</translation>
    </message>
    <message>
        <source>Move the messages that you need into a folder of their own, and export that.</source>
        <translation>Mueva los mensajes que necesite a una carpeta aparte y expórtela.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit is {megabytes} MB.</source>
        <translation>{name} es demasiado grande: el límite es de {megabytes} MB.</translation>
    </message>
    <message>
        <source>It is inside too many other emails.</source>
        <translation>Está dentro de demasiados otros correos.</translation>
    </message>
    <message>
        <source>Save it, and add it.</source>
        <translation>Guárdelo y agréguelo.</translation>
    </message>
    <message>
        <source>{name} is damaged or cut short.</source>
        <translation>{name} está dañado o incompleto.</translation>
    </message>
    <message>
        <source>Get a fresh copy, or open it in its own program and save it again.</source>
        <translation>Obtenga una copia nueva, o ábralo en su propio programa y vuelva a guardarlo.</translation>
    </message>
    <message>
        <source>{name} is a recording, which is transcribed only when it is added by itself.</source>
        <translation>{name} es una grabación, que solo se transcribe si se agrega por separado.</translation>
    </message>
    <message>
        <source>Drop it on a chat. If it is inside an email, save it first.</source>
        <translation>Suéltela en un chat. Si está dentro de un correo, guárdela primero.</translation>
    </message>
    <message>
        <source>{name} is not a kind of file that Hearthside can read.</source>
        <translation>{name} no es un tipo de archivo que Hearthside pueda leer.</translation>
    </message>
    <message>
        <source>Open it in its own program, save or print it as a PDF, and add that file.</source>
        <translation>Ábralo en su propio programa, guárdelo o imprímalo como PDF y agregue ese archivo.</translation>
    </message>
    <message>
        <source>The job was done by a version of Hearthside that read the file differently.</source>
        <translation>La tarea se hizo con una versión de Hearthside que leía el archivo de otra forma.</translation>
    </message>
    <message>
        <source>Run the job again, or save the result as text.</source>
        <translation>Repita la tarea o guarde el resultado como texto.</translation>
    </message>
    <message>
        <source>the labels of charts&apos; data</source>
        <translation>las etiquetas de los datos de los gráficos</translation>
    </message>
    <message>
        <source>the table of contents</source>
        <translation>la tabla de contenido</translation>
    </message>
    <message>
        <source>inserted files</source>
        <translation>archivos insertados</translation>
    </message>
    <message>
        <source>sheets&apos; names</source>
        <translation>los nombres de las hojas</translation>
    </message>
    <message>
        <source>words that formulas, lists or filters look for, such as {named}</source>
        <translation>palabras que las fórmulas, las listas o los filtros buscan, como {named}</translation>
    </message>
    <message>
        <source>charts, text boxes and notes</source>
        <translation>gráficos, cuadros de texto y notas</translation>
    </message>
    <message>
        <source>The text names no encoding, and was taken to be {encoding}.</source>
        <translation>El texto no indica su codificación, y se supuso que es {encoding}.</translation>
    </message>
    <message>
        <source>Characters that are not valid text show as � ({count:,} in all).</source>
        <translation>Los caracteres que no son texto válido aparecen como � ({count:,} en total).</translation>
    </message>
    <message>
        <source>In spite of its name, {name} holds a table, and was read as that.</source>
        <translation>A pesar de su nombre, {name} contiene una tabla y se leyó como tal.</translation>
    </message>
    <message>
        <source>In spite of its name, {name} holds a web page, and was read as that.</source>
        <translation>A pesar de su nombre, {name} contiene una página web y se leyó como tal.</translation>
    </message>
    <message>
        <source>In spite of its name, {name} holds contacts, and was read as that.</source>
        <translation>A pesar de su nombre, {name} contiene contactos y se leyó como tal.</translation>
    </message>
    <message>
        <source>In spite of its name, {name} holds plain text, and was read as that.</source>
        <translation>A pesar de su nombre, {name} contiene texto sin formato y se leyó como tal.</translation>
    </message>
    <message>
        <source>In spite of its name, {name} holds subtitles, and was read as that.</source>
        <translation>A pesar de su nombre, {name} contiene subtítulos y se leyó como tal.</translation>
    </message>
    <message>
        <source>Open it in {program}, print or export it as a PDF, and add that file.</source>
        <translation>Ábralo en {program}, imprímalo o expórtelo como PDF y agregue ese archivo.</translation>
    </message>
    <message>
        <source>{name} is a whole Outlook mailbox, which Hearthside cannot read.</source>
        <translation>{name} es un buzón completo de Outlook, que Hearthside no puede leer.</translation>
    </message>
    <message>
        <source>In Outlook, drag the messages that you need to a folder, and add that folder.</source>
        <translation>En Outlook, arrastre los mensajes que necesite a una carpeta y agregue esa carpeta.</translation>
    </message>
    <message>
        <source>{name} is a OneNote notebook, which Hearthside cannot read.</source>
        <translation>{name} es un bloc de notas de OneNote, que Hearthside no puede leer.</translation>
    </message>
    <message>
        <source>{name} is a Publisher file, which Hearthside cannot read.</source>
        <translation>{name} es un archivo de Publisher, que Hearthside no puede leer.</translation>
    </message>
    <message>
        <source>{name} is a Visio drawing, which Hearthside cannot read.</source>
        <translation>{name} es un dibujo de Visio, que Hearthside no puede leer.</translation>
    </message>
    <message>
        <source>{name} is a Project plan, which Hearthside cannot read.</source>
        <translation>{name} es un plan de Project, que Hearthside no puede leer.</translation>
    </message>
    <message>
        <source>{name} is an XPS document, which Hearthside cannot read.</source>
        <translation>{name} es un documento XPS, que Hearthside no puede leer.</translation>
    </message>
    <message>
        <source>{name} is a drawing or a layout, which Hearthside cannot read.</source>
        <translation>{name} es un dibujo o un diseño, que Hearthside no puede leer.</translation>
    </message>
    <message>
        <source>Open it in the program that made it, print or export it as a PDF, and add that file.</source>
        <translation>Ábralo en el programa con el que se creó, imprímalo o expórtelo como PDF y agregue ese archivo.</translation>
    </message>
    <message>
        <source>{name} is from an older word processor, which Hearthside cannot read.</source>
        <translation>{name} es de un procesador de textos antiguo, y Hearthside no puede leerlo.</translation>
    </message>
    <message>
        <source>Open it in Word, choose File › Save As › Word Document, and add that file.</source>
        <translation>Ábralo en Word, elija Archivo › Guardar como › Documento de Word y agregue ese archivo.</translation>
    </message>
    <message>
        <source>{name} is an Access database, which Hearthside cannot read.</source>
        <translation>{name} es una base de datos de Access, que Hearthside no puede leer.</translation>
    </message>
    <message>
        <source>In Access, select a table, choose External Data › Excel, and add that file.</source>
        <translation>En Access, seleccione una tabla, elija Datos externos › Excel y agregue ese archivo.</translation>
    </message>
    <message>
        <source>{name} is only a link to a file in Google Drive, which Hearthside cannot read.</source>
        <translation>{name} es solo un vínculo a un archivo de Google Drive, que Hearthside no puede leer.</translation>
    </message>
    <message>
        <source>Open it, choose File › Download and a Microsoft format, and add that file.</source>
        <translation>Ábralo, elija Archivo › Descargar y un formato de Microsoft, y agregue ese archivo.</translation>
    </message>
    <message>
        <source>{name} is only a shortcut, which Hearthside cannot read.</source>
        <translation>{name} es solo un acceso directo, que Hearthside no puede leer.</translation>
    </message>
    <message>
        <source>Right-click it, choose Open file location, and add that file.</source>
        <translation>Haga clic en él con el botón derecho, elija «Abrir la ubicación del archivo» y agregue ese archivo.</translation>
    </message>
    <message>
        <source>It holds a chart or a drawing. Only the words were read, not the bars, lines or shapes, so answers about it may be wrong.</source>
        <translation>Contiene un gráfico o un dibujo. Solo se leyeron las palabras, no las barras, líneas ni formas, así que las respuestas sobre él pueden ser incorrectas.</translation>
    </message>
    <message>
        <source>Only the words in a picture are read, not what it shows.</source>
        <translation>De una imagen solo se leen las palabras, no lo que muestra.</translation>
    </message>
    <message>
        <source>Split it, or save it again as a PDF.</source>
        <translation>Divídalo o vuelva a guardarlo como PDF.</translation>
    </message>
    <message>
        <source>after {place}</source>
        <translation>después de {place}</translation>
    </message>
    <message>
        <source>No text was found in {name}.</source>
        <translation>No se encontró texto en {name}.</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>Compruebe que sea el archivo correcto.</translation>
    </message>
    <message>
        <source>The PDF</source>
        <translation>El PDF</translation>
    </message>
    <message>
        <source>Could not read {path}</source>
        <translation>No se pudo leer {path}</translation>
    </message>
    <message>
        <source>{path} is a folder.</source>
        <translation>{path} es una carpeta.</translation>
    </message>
    <message>
        <source>Choose a file in it.</source>
        <translation>Elija uno de sus archivos.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has too much text: the limit is {n:,} characters.</source>
        <translation>
            <numerusform>{name} tiene demasiado texto: el límite es de {n:,} carácter.</numerusform>
            <numerusform>{name} tiene demasiado texto: el límite es de {n:,} caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the rows or pages that you need as a file of their own, and add that.</source>
        <translation>Guarde las filas o las páginas que necesite en un archivo aparte y agréguelo.</translation>
    </message>
    <message numerus="yes">
        <source>Only {n} files can be read at once, so this and any after it were left out.</source>
        <translation>
            <numerusform>Solo se puede leer {n} archivo a la vez, así que se omitieron este y los siguientes.</numerusform>
            <numerusform>Solo se pueden leer {n} archivos a la vez, así que se omitieron este y los siguientes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures such as logos and stamps were not read.</source>
        <translation>No se leyeron imágenes como logotipos y sellos.</translation>
    </message>
    <message>
        <source>Any text inside pictures was not read ({count:,} in all).</source>
        <translation>No se leyó el texto que pudiera haber en las imágenes ({count:,} en total).</translation>
    </message>
    <message>
        <source>Files and objects in it were not read ({count:,} in all).</source>
        <translation>No se leyeron los archivos y objetos que contiene ({count:,} en total).</translation>
    </message>
    <message>
        <source>It is only a link. Save that file, and add it.</source>
        <translation>Es solo un vínculo. Guarde ese archivo y agréguelo.</translation>
    </message>
    <message>
        <source>No text was found in it.</source>
        <translation>No se encontró texto en él.</translation>
    </message>
    <message>
        <source>Save it by itself, and add that file.</source>
        <translation>Guárdelo por separado y agregue ese archivo.</translation>
    </message>
    <message>
        <source>Charts were not read ({count:,} in all).</source>
        <translation>No se leyeron los gráficos ({count:,} en total).</translation>
    </message>
    <message>
        <source>Recordings and other objects in it were not read ({count:,} in all).</source>
        <translation>No se leyeron las grabaciones ni otros objetos que contiene ({count:,} en total).</translation>
    </message>
    <message>
        <source>Cells may show more than was read, such as a unit ({count:,} in all).</source>
        <translation>Algunas celdas pueden mostrar más de lo que se leyó, como una unidad ({count:,} en total).</translation>
    </message>
    <message>
        <source>The totals of pivot tables and of categories were not read ({count:,} in all).</source>
        <translation>No se leyeron los totales de las tablas dinámicas ni de las categorías ({count:,} en total).</translation>
    </message>
    <message>
        <source>Some rows or columns are hidden or filtered out, and were read too.</source>
        <translation>Algunas filas o columnas están ocultas o filtradas, y también se leyeron.</translation>
    </message>
    <message>
        <source>The numbers of its lists were counted again, and may differ from its own.</source>
        <translation>La numeración de sus listas se volvió a calcular y puede diferir de la original.</translation>
    </message>
    <message>
        <source>{name} is protected by a password, and only a PDF can be opened with one.</source>
        <translation>{name} está protegido con contraseña, y solo los PDF se pueden abrir con una.</translation>
    </message>
    <message>
        <source>It is from iWork ’09 or earlier, so only its saved preview was read.</source>
        <translation>Es de iWork ’09 o anterior, así que solo se leyó su vista previa guardada.</translation>
    </message>
    <message>
        <source>{name} is from iWork ’09 or earlier, and has no preview to read.</source>
        <translation>{name} es de iWork ’09 o anterior, y no tiene una vista previa que leer.</translation>
    </message>
    <message>
        <source>{name} is damaged, or from a version that Hearthside cannot read.</source>
        <translation>{name} está dañado o es de una versión que Hearthside no puede leer.</translation>
    </message>
    <message>
        <source>Open it in the Apple program that made it, choose File › Export To › PDF, and add that file.</source>
        <translation>Ábralo en el programa de Apple con el que se creó, elija Archivo › Exportar a › PDF y agregue ese archivo.</translation>
    </message>
    <message>
        <source>Open it in {program}, choose File › Export To › {target}, and add that file.</source>
        <translation>Ábralo en {program}, elija Archivo › Exportar a › {target} y agregue ese archivo.</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>El archivo está incompleto.</translation>
    </message>
    <message>
        <source>Some of its dates or details could not be read.</source>
        <translation>No se pudieron leer algunas de sus fechas o detalles.</translation>
    </message>
    <message>
        <source>Some of it is not text.</source>
        <translation>Una parte no es texto.</translation>
    </message>
    <message>
        <source>It is encrypted or sealed. Open it in your mail program, and save it as a PDF.</source>
        <translation>Está cifrado o sellado. Ábralo en su programa de correo y guárdelo como PDF.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Está dañado.</translation>
    </message>
    <message>
        <source>Its text is damaged.</source>
        <translation>Su texto está dañado.</translation>
    </message>
    <message>
        <source>It is an object of another program.</source>
        <translation>Es un objeto de otro programa.</translation>
    </message>
    <message>
        <source>{name} is locked.</source>
        <translation>{name} está bloqueado.</translation>
    </message>
    <message>
        <source>Use a copy that is not protected.</source>
        <translation>Use una copia que no esté protegida.</translation>
    </message>
    <message>
        <source>chapter {number}</source>
        <translation>capítulo {number}</translation>
    </message>
    <message>
        <source>It is missing from the file, or damaged.</source>
        <translation>Falta en el archivo o está dañado.</translation>
    </message>
    <message>
        <source>It has tracked changes, and was read as if all of them were accepted.</source>
        <translation>Tiene marcas de control de cambios, y se leyó como si se hubieran aceptado todos los cambios.</translation>
    </message>
    <message>
        <source>Only the plain text of a Word 95 file is read. Symbols may be wrong, automatic numbers and pictures are missing, and deleted text may show.</source>
        <translation>De un archivo de Word 95 solo se lee el texto sin formato. Los símbolos pueden ser incorrectos, faltan la numeración automática y las imágenes, y puede aparecer texto eliminado.</translation>
    </message>
    <message>
        <source>Equations made with the old equation editor were not read ({count:,} in all).</source>
        <translation>No se leyeron las ecuaciones creadas con el antiguo editor de ecuaciones ({count:,} en total).</translation>
    </message>
    <message>
        <source>Text that is formatted as hidden was left out ({count:,} in all).</source>
        <translation>Se omitió el texto con formato de oculto ({count:,} en total).</translation>
    </message>
    <message>
        <source>Characters in an unknown symbol font may be wrong, or show as � ({count:,} in all).</source>
        <translation>Los caracteres de una fuente de símbolos desconocida pueden ser incorrectos o aparecer como � ({count:,} en total).</translation>
    </message>
    <message>
        <source>Some automatic numbers are missing, or show as ? ({count:,} in all).</source>
        <translation>Algunos números automáticos faltan o aparecen como ? ({count:,} en total).</translation>
    </message>
    <message>
        <source>Small pictures or shapes in sentences and tables, such as ticks, were not read ({count:,} in all).</source>
        <translation>No se leyeron las imágenes o formas pequeñas en frases y tablas, como las marcas de verificación ({count:,} en total).</translation>
    </message>
    <message>
        <source>Which boxes the arrows and lines of a diagram join was not read ({count:,} in all).</source>
        <translation>No se leyó qué cuadros unen las flechas y líneas de un diagrama ({count:,} en total).</translation>
    </message>
    <message>
        <source>What is ticked or typed in some form controls was not read ({count:,} in all).</source>
        <translation>No se leyó lo marcado o escrito en algunos controles de formulario ({count:,} en total).</translation>
    </message>
    <message>
        <source>It is missing from the file.</source>
        <translation>Falta en el archivo.</translation>
    </message>
    <message>
        <source>The page has a chart. Only words were read, not shapes or colours.</source>
        <translation>La página tiene un gráfico. Solo se leyeron las palabras, no las formas ni los colores.</translation>
    </message>
    <message>
        <source>The page has a diagram. Its words were read, but not what its arrows join.</source>
        <translation>La página tiene un diagrama. Se leyeron sus palabras, pero no lo que unen sus flechas.</translation>
    </message>
    <message>
        <source>Small pictures in a table were not read. They show as {mark}.</source>
        <translation>No se leyeron las imágenes pequeñas de una tabla. Aparecen como {mark}.</translation>
    </message>
    <message>
        <source>Some words or figures stand out by their colour. Colours were not read.</source>
        <translation>Algunas palabras o cifras destacan por su color. Los colores no se leyeron.</translation>
    </message>
    <message>
        <source>That is not the password of {name}.</source>
        <translation>Esa no es la contraseña de {name}.</translation>
    </message>
    <message>
        <source>Check it, and try again.</source>
        <translation>Compruébela y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>{name} needs a password.</source>
        <translation>{name} requiere una contraseña.</translation>
    </message>
    <message>
        <source>Give the password, and try again.</source>
        <translation>Indique la contraseña y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Only Adobe Reader shows this kind of form. Print it to a new PDF.</source>
        <translation>Solo Adobe Reader muestra este tipo de formulario. Imprímalo en un PDF nuevo.</translation>
    </message>
    <message>
        <source>The page is damaged.</source>
        <translation>La página está dañada.</translation>
    </message>
    <message>
        <source>Files inside the PDF were not read ({count:,} in all).</source>
        <translation>No se leyeron los archivos incluidos en el PDF ({count:,} en total).</translation>
    </message>
    <message>
        <source>The file does not say what some characters are. They show as �.</source>
        <translation>El archivo no indica qué son algunos caracteres. Aparecen como �.</translation>
    </message>
    <message>
        <source>Any text inside the page&apos;s pictures was not read.</source>
        <translation>No se leyó el texto que pudiera haber en las imágenes de la página.</translation>
    </message>
    <message>
        <source>Open it in its own program, remove the password (in Office, under File › Info › Protect), and save a copy.</source>
        <translation>Ábralo en su propio programa, quite la contraseña (en Office, en Archivo › Información › Proteger) y guarde una copia.</translation>
    </message>
    <message>
        <source>{name} is a kind of archive that Hearthside cannot open.</source>
        <translation>{name} es un tipo de archivo comprimido que Hearthside no puede abrir.</translation>
    </message>
    <message>
        <source>Unpack it (on Windows right-click it and choose Extract All, on a Mac double-click it), and add the folder. If that fails, ask the sender for an ordinary zip file.</source>
        <translation>Descomprímalo (en Windows, haga clic con el botón derecho y elija «Extraer todo»; en un Mac, haga doble clic) y agregue la carpeta. Si no funciona, pida al remitente un archivo ZIP normal.</translation>
    </message>
    <message>
        <source>No text could be made out in the picture.</source>
        <translation>No se pudo distinguir ningún texto en la imagen.</translation>
    </message>
    <message>
        <source>Much of it could not be made out. It may be in handwriting, or in an alphabet or with accents that cannot be read.</source>
        <translation>Gran parte no se pudo distinguir. Puede estar escrito a mano, o en un alfabeto o con acentos que no se pueden leer.</translation>
    </message>
    <message>
        <source>Some words could not be made out, and are marked {mark}.</source>
        <translation>Algunas palabras no se pudieron distinguir y están marcadas con {mark}.</translation>
    </message>
    <message>
        <source>A character is unclear in {named}.</source>
        <translation>Hay un carácter dudoso en {named}.</translation>
    </message>
    <message>
        <source>It is not a kind of picture that can be read.</source>
        <translation>No es un tipo de imagen que se pueda leer.</translation>
    </message>
    <message numerus="yes">
        <source>{name} repeats its cells more than {n:,} times.</source>
        <translation>
            <numerusform>{name} repite sus celdas más de {n:,} vez.</numerusform>
            <numerusform>{name} repite sus celdas más de {n:,} veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the rows and columns that are not needed, and save a copy.</source>
        <translation>Elimine las filas y columnas que no hagan falta y guarde una copia.</translation>
    </message>
    <message>
        <source>Some cells stand out by their colour, as at {cells}. Colours were not read.</source>
        <translation>Algunas celdas destacan por su color, como en {cells}. Los colores no se leyeron.</translation>
    </message>
    <message>
        <source>These are hidden in the spreadsheet, and were read too: {hidden}.</source>
        <translation>Esto está oculto en la hoja de cálculo, y también se leyó: {hidden}.</translation>
    </message>
    <message>
        <source>Charts were not read, only the cells ({count:,} in all).</source>
        <translation>No se leyeron los gráficos ({count:,} en total), solo las celdas.</translation>
    </message>
    <message>
        <source>What is chosen or typed in form controls was not read ({count:,} in all).</source>
        <translation>No se leyó lo elegido o escrito en los controles de formulario ({count:,} en total).</translation>
    </message>
    <message>
        <source>Drawings or comments could not be read ({count:,} in all).</source>
        <translation>No se pudieron leer dibujos o comentarios ({count:,} en total).</translation>
    </message>
    <message>
        <source>Formulas were saved without their results ({count:,} in all). Open the file in a spreadsheet program and save it again.</source>
        <translation>Hay fórmulas guardadas sin sus resultados ({count:,} en total). Abra el archivo en un programa de hojas de cálculo y vuelva a guardarlo.</translation>
    </message>
    <message>
        <source>Rules that change how a figure is shown, or cross it out, were not applied ({count:,} in all).</source>
        <translation>No se aplicaron las reglas que cambian cómo se muestra una cifra o que la tachan ({count:,} en total).</translation>
    </message>
    <message>
        <source>the sheet {name}</source>
        <translation>la hoja {name}</translation>
    </message>
    <message numerus="yes">
        <source>row(s) {names} of {sheet}</source>
        <translation>
            <numerusform>la fila {names} de {sheet}</numerusform>
            <numerusform>las filas {names} de {sheet}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>column(s) {names} of {sheet}</source>
        <translation>
            <numerusform>la columna {names} de {sheet}</numerusform>
            <numerusform>las columnas {names} de {sheet}</numerusform>
        </translation>
    </message>
    <message>
        <source>Split it into smaller files.</source>
        <translation>Divídalo en archivos más pequeños.</translation>
    </message>
    <message>
        <source>{name} unpacks to more than 1 GB.</source>
        <translation>{name} ocupa más de 1 GB al descomprimirse.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has {n:,} pages, and the limit is {most:,}.</source>
        <translation>
            <numerusform>{name} tiene {n:,} página, y el límite es de {most:,}.</numerusform>
            <numerusform>{name} tiene {n:,} páginas, y el límite es de {most:,}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cut it into shorter recordings, and add those.</source>
        <translation>Divídala en grabaciones más cortas y agréguelas.</translation>
    </message>
    <message>
        <source>{name} is too large: the limit for a recording is 4 GB.</source>
        <translation>{name} es demasiado grande: el límite para una grabación es de 4 GB.</translation>
    </message>
    <message>
        <source>Save only its sound, as MP3 or M4A, and add that.</source>
        <translation>Guarde solo el sonido, como MP3 o M4A, y agregue ese archivo.</translation>
    </message>
    <message>
        <source>Close other programs, and try again.</source>
        <translation>Cierre otros programas y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>{name} is too long: the limit is four hours.</source>
        <translation>{name} dura demasiado: el límite es de cuatro horas.</translation>
    </message>
    <message>
        <source>{name} has no sound.</source>
        <translation>{name} no tiene sonido.</translation>
    </message>
    <message>
        <source>Check that it is the right file. Some programs save the sound separately.</source>
        <translation>Compruebe que sea el archivo correcto. Algunos programas guardan el sonido por separado.</translation>
    </message>
    <message>
        <source>The speech model could not be loaded.</source>
        <translation>No se pudo cargar el modelo de voz.</translation>
    </message>
    <message>
        <source>Remove it on the Models page, and add the recording again.</source>
        <translation>Quítelo en la página Modelos y vuelva a agregar la grabación.</translation>
    </message>
    <message>
        <source>A library for recordings is missing ({detail}).</source>
        <translation>Falta una biblioteca para las grabaciones ({detail}).</translation>
    </message>
    <message>
        <source>Install Hearthside again.</source>
        <translation>Vuelva a instalar Hearthside.</translation>
    </message>
    <message>
        <source>after {time}</source>
        <translation>después de {time}</translation>
    </message>
    <message>
        <source>It has not been transcribed yet.</source>
        <translation>Aún no se ha transcrito.</translation>
    </message>
    <message>
        <source>{lost} of its {length}</source>
        <translation>{lost} de un total de {length}</translation>
    </message>
    <message>
        <source>That much sound is missing: the file may be damaged or cut short.</source>
        <translation>Falta esa cantidad de sonido: el archivo puede estar dañado o incompleto.</translation>
    </message>
    <message>
        <source>The words could not be made out.</source>
        <translation>No se entendieron las palabras.</translation>
    </message>
    <message>
        <source>Names and figures may be misheard, and speakers are not told apart.</source>
        <translation>Puede haber nombres y cifras mal entendidos, y no se distingue a los hablantes.</translation>
    </message>
    <message>
        <source>Hard to hear: {times}.</source>
        <translation>Se oye mal: {times}.</translation>
    </message>
    <message>
        <source>Only music or noise was heard: {times}.</source>
        <translation>Solo se oyó música o ruido: {times}.</translation>
    </message>
    <message>
        <source>Its sound ends early, at {time}.</source>
        <translation>El sonido termina antes de tiempo, en {time}.</translation>
    </message>
    <message>
        <source>Unpack it, and add the files that you need.</source>
        <translation>Descomprímalo y agregue los archivos que necesite.</translation>
    </message>
    <message>
        <source>{name} unpacks to too much: the limit is 1 GB in all.</source>
        <translation>{name} ocupa demasiado al descomprimirse: el límite es de 1 GB en total.</translation>
    </message>
    <message>
        <source>{name} has no files.</source>
        <translation>{name} no tiene archivos.</translation>
    </message>
    <message>
        <source>{name} is inside too many other zip files.</source>
        <translation>{name} está dentro de demasiados otros archivos ZIP.</translation>
    </message>
    <message>
        <source>{name} is too large to open inside a zip.</source>
        <translation>{name} es demasiado grande para abrirlo dentro de un ZIP.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has more than {n:,} files.</source>
        <translation>
            <numerusform>{name} tiene más de {n:,} archivo.</numerusform>
            <numerusform>{name} tiene más de {n:,} archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is only a link.</source>
        <translation>{name} es solo un vínculo.</translation>
    </message>
    <message>
        <source>{name} is compressed in a way that Hearthside cannot unpack.</source>
        <translation>{name} está comprimido de una forma que Hearthside no puede descomprimir.</translation>
    </message>
    <message>
        <source>Unpack the zip file, and add the files that you need.</source>
        <translation>Descomprima el archivo ZIP y agregue los archivos que necesite.</translation>
    </message>
    <message>
        <source>{name} is locked with a zip password, which Hearthside cannot open.</source>
        <translation>{name} está protegido con una contraseña de ZIP, y Hearthside no puede abrirlo.</translation>
    </message>
    <message>
        <source>Unpack the zip file with its password, and add the files that you need.</source>
        <translation>Descomprima el archivo ZIP con su contraseña y agregue los archivos que necesite.</translation>
    </message>
    <message>
        <source>p. {number}, boxes and comments</source>
        <translation>p. {number}, cuadros y comentarios</translation>
    </message>
    <message>
        <source>p. {number}</source>
        <translation>p. {number}</translation>
    </message>
    <message>
        <source>slide {number}, notes</source>
        <translation>diapositiva {number}, notas</translation>
    </message>
    <message>
        <source>slide {number}</source>
        <translation>diapositiva {number}</translation>
    </message>
    <message>
        <source>line {number}</source>
        <translation>línea {number}</translation>
    </message>
    <message>
        <source>lines {first}–{last}</source>
        <translation>líneas {first}–{last}</translation>
    </message>
    <message>
        <source>row {number}</source>
        <translation>fila {number}</translation>
    </message>
    <message>
        <source>rows {first}–{last}</source>
        <translation>filas {first}–{last}</translation>
    </message>
    <message>
        <source>paragraph {number}</source>
        <translation>párrafo {number}</translation>
    </message>
    <message>
        <source>paragraphs {first}–{last}</source>
        <translation>párrafos {first}–{last}</translation>
    </message>
    <message>
        <source>message</source>
        <comment>An email&apos;s own text, as the place of a quotation</comment>
        <translation>mensaje</translation>
    </message>
    <message>
        <source>message {number}</source>
        <translation>mensaje {number}</translation>
    </message>
    <message>
        <source>message {number} (latest)</source>
        <translation>mensaje {number} (el último)</translation>
    </message>
    <message>
        <source>attachment {name}</source>
        <translation>adjunto {name}</translation>
    </message>
    <message>
        <source>picture {number}</source>
        <translation>imagen {number}</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>imagen</translation>
    </message>
    <message>
        <source>anything not in its preview</source>
        <comment>A part of a document</comment>
        <translation>todo lo que no está en su vista previa</translation>
    </message>
    <message>
        <source>arrows</source>
        <comment>A part of a document</comment>
        <translation>flechas</translation>
    </message>
    <message>
        <source>attachments</source>
        <comment>A part of a document</comment>
        <translation>archivos adjuntos</translation>
    </message>
    <message>
        <source>automatic numbers</source>
        <comment>A part of a document</comment>
        <translation>numeración automática</translation>
    </message>
    <message>
        <source>boxes</source>
        <comment>A part of a document</comment>
        <translation>cuadros</translation>
    </message>
    <message>
        <source>charts</source>
        <comment>A part of a document</comment>
        <translation>gráficos</translation>
    </message>
    <message>
        <source>colours</source>
        <comment>A part of a document</comment>
        <translation>colores</translation>
    </message>
    <message>
        <source>comments</source>
        <comment>A part of a document</comment>
        <translation>comentarios</translation>
    </message>
    <message>
        <source>conditional formats</source>
        <comment>A part of a document</comment>
        <translation>formatos condicionales</translation>
    </message>
    <message>
        <source>custom formats</source>
        <comment>A part of a document</comment>
        <translation>formatos personalizados</translation>
    </message>
    <message>
        <source>diagrams</source>
        <comment>A part of a document</comment>
        <translation>diagramas</translation>
    </message>
    <message>
        <source>drawings</source>
        <comment>A part of a document</comment>
        <translation>dibujos</translation>
    </message>
    <message>
        <source>embedded files</source>
        <comment>A part of a document</comment>
        <translation>archivos incrustados</translation>
    </message>
    <message>
        <source>equations</source>
        <comment>A part of a document</comment>
        <translation>ecuaciones</translation>
    </message>
    <message>
        <source>form</source>
        <comment>A part of a document</comment>
        <translation>formulario</translation>
    </message>
    <message>
        <source>form controls</source>
        <comment>A part of a document</comment>
        <translation>controles de formulario</translation>
    </message>
    <message>
        <source>formatting</source>
        <comment>A part of a document</comment>
        <translation>formato</translation>
    </message>
    <message>
        <source>formulas</source>
        <comment>A part of a document</comment>
        <translation>fórmulas</translation>
    </message>
    <message>
        <source>groups</source>
        <comment>A part of a document</comment>
        <translation>grupos</translation>
    </message>
    <message>
        <source>header and footer</source>
        <comment>A part of a document</comment>
        <translation>encabezado y pie de página</translation>
    </message>
    <message>
        <source>headers and footers</source>
        <comment>A part of a document</comment>
        <translation>encabezados y pies de página</translation>
    </message>
    <message>
        <source>hidden text</source>
        <comment>A part of a document</comment>
        <translation>texto oculto</translation>
    </message>
    <message>
        <source>link addresses</source>
        <comment>A part of a document</comment>
        <translation>direcciones de los vínculos</translation>
    </message>
    <message>
        <source>notes</source>
        <comment>A part of a document</comment>
        <translation>notas</translation>
    </message>
    <message>
        <source>notes and comments</source>
        <comment>A part of a document</comment>
        <translation>notas y comentarios</translation>
    </message>
    <message>
        <source>objects</source>
        <comment>A part of a document</comment>
        <translation>objetos</translation>
    </message>
    <message>
        <source>pictures</source>
        <comment>A part of a document</comment>
        <translation>imágenes</translation>
    </message>
    <message>
        <source>small pictures</source>
        <comment>A part of a document</comment>
        <translation>imágenes pequeñas</translation>
    </message>
    <message>
        <source>symbols</source>
        <comment>A part of a document</comment>
        <translation>símbolos</translation>
    </message>
    <message>
        <source>the end</source>
        <comment>A part of a document</comment>
        <translation>el final</translation>
    </message>
    <message>
        <source>whole file</source>
        <comment>A part of a document</comment>
        <translation>todo el archivo</translation>
    </message>
    <message>
        <source>{sheet}, text boxes</source>
        <translation>{sheet}, cuadros de texto</translation>
    </message>
    <message>
        <source>{sheet}, chart {number}</source>
        <translation>{sheet}, gráfico {number}</translation>
    </message>
    <message>
        <source>{sheet}, header and footer</source>
        <translation>{sheet}, encabezado y pie de página</translation>
    </message>
    <message>
        <source>{sheet}, links</source>
        <translation>{sheet}, vínculos</translation>
    </message>
    <message>
        <source>boxes on p. {number}</source>
        <translation>cuadros de la p. {number}</translation>
    </message>
    <message>
        <source>Running on the office server {server}</source>
        <translation>Se ejecuta en el servidor de la oficina {server}</translation>
    </message>
    <message>
        <source>Running on the processor (CPU)</source>
        <translation>Se ejecuta en el procesador (CPU)</translation>
    </message>
    <message>
        <source>Running on the GPU: {description}</source>
        <translation>Se ejecuta en la GPU: {description}</translation>
    </message>
    <message>
        <source>Running partly on the GPU: {description}, {gpu_layers} of {total_layers} layers</source>
        <translation>Se ejecuta en parte en la GPU: {description}, {gpu_layers} de {total_layers} capas</translation>
    </message>
    <message>
        <source>{name} is not a chat model.</source>
        <translation>{name} no es un modelo de chat.</translation>
    </message>
    <message>
        <source>Choose a model with “instruct” or “chat” in its name.</source>
        <translation>Elija un modelo con «instruct» o «chat» en el nombre.</translation>
    </message>
    <message>
        <source>{name} could not be started ({reason}).</source>
        <translation>No se pudo iniciar {name} ({reason}).</translation>
    </message>
    <message>
        <source>Close other programs, or choose a smaller context or model.</source>
        <translation>Cierre otros programas, o elija un contexto o un modelo más pequeño.</translation>
    </message>
    <message>
        <source>{name} could not be loaded ({reason}).</source>
        <translation>No se pudo cargar {name} ({reason}).</translation>
    </message>
    <message>
        <source>Get the file again, or choose another model.</source>
        <translation>Vuelva a obtener el archivo o elija otro modelo.</translation>
    </message>
    <message>
        <source>The model stopped working ({reason}).</source>
        <translation>El modelo dejó de funcionar ({reason}).</translation>
    </message>
    <message>
        <source>Close other programs and try again, or choose a smaller model.</source>
        <translation>Cierre otros programas y vuelva a intentarlo, o elija un modelo más pequeño.</translation>
    </message>
    <message>
        <source>its results are not numbers</source>
        <translation>sus resultados no son números</translation>
    </message>
    <message>
        <source>{name} stopped working ({reason}).</source>
        <translation>{name} dejó de funcionar ({reason}).</translation>
    </message>
    <message>
        <source>Close other programs, or get the model again.</source>
        <translation>Cierre otros programas o vuelva a obtener el modelo.</translation>
    </message>
    <message>
        <source>The model could not be prepared for this computer ({reason}).</source>
        <translation>No se pudo preparar el modelo para este equipo ({reason}).</translation>
    </message>
    <message>
        <source>Check that the disk has room, then try again.</source>
        <translation>Compruebe que haya espacio en el disco y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>There is not enough free memory for a chat this long.</source>
        <translation>No hay suficiente memoria libre para un chat tan largo.</translation>
    </message>
    <message>
        <source>Close other programs and try again, or choose a smaller context.</source>
        <translation>Cierre otros programas y vuelva a intentarlo, o elija un contexto más pequeño.</translation>
    </message>
    <message>
        <source>This model&apos;s chat format refused the conversation ({error}).</source>
        <translation>El formato de chat de este modelo rechazó la conversación ({error}).</translation>
    </message>
    <message>
        <source>Start a new chat, or choose another model.</source>
        <translation>Inicie un chat nuevo o elija otro modelo.</translation>
    </message>
    <message>
        <source>it leaves a message out</source>
        <translation>omite un mensaje</translation>
    </message>
    <message>
        <source>This model&apos;s file has a chat format that does not work, so Hearthside guessed the {family} format.</source>
        <translation>El archivo de este modelo tiene un formato de chat que no funciona, así que Hearthside supuso el formato {family}.</translation>
    </message>
    <message>
        <source>This model&apos;s file has a chat format that does not work, so Hearthside guessed a plain one.</source>
        <translation>El archivo de este modelo tiene un formato de chat que no funciona, así que Hearthside supuso uno básico.</translation>
    </message>
    <message>
        <source>This model&apos;s file names no chat format, so Hearthside guessed the {family} format.</source>
        <translation>El archivo de este modelo no indica ningún formato de chat, así que Hearthside supuso el formato {family}.</translation>
    </message>
    <message>
        <source>This model&apos;s file names no chat format, so Hearthside guessed a plain one.</source>
        <translation>El archivo de este modelo no indica ningún formato de chat, así que Hearthside supuso uno básico.</translation>
    </message>
    <message>
        <source>If replies look odd, choose another model.</source>
        <translation>Si las respuestas parecen extrañas, elija otro modelo.</translation>
    </message>
    <message>
        <source>The office server {host} is too busy.</source>
        <translation>El servidor de la oficina {host} está demasiado ocupado.</translation>
    </message>
    <message>
        <source>Try again in a minute.</source>
        <translation>Vuelva a intentarlo en un minuto.</translation>
    </message>
    <message>
        <source>{host} has no model.</source>
        <translation>{host} no tiene ningún modelo.</translation>
    </message>
    <message>
        <source>What {host} sent is not a model server&apos;s answer.</source>
        <translation>Lo que envió {host} no es la respuesta de un servidor de modelos.</translation>
    </message>
    <message>
        <source>Check its address, and sign in to the network if it needs that.</source>
        <translation>Compruebe la dirección e inicie sesión en la red si es necesario.</translation>
    </message>
    <message>
        <source>The connection to {host} broke off.</source>
        <translation>Se interrumpió la conexión con {host}.</translation>
    </message>
    <message>
        <source>What had arrived is kept. Try again. If it goes on, tell your IT department.</source>
        <translation>Se conserva lo que había llegado. Vuelva a intentarlo. Si el problema continúa, avise a su departamento de TI.</translation>
    </message>
    <message>
        <source>The office server {host} did not answer.</source>
        <translation>El servidor de la oficina {host} no respondió.</translation>
    </message>
    <message>
        <source>The office server {host} could not be reached ({reason}).</source>
        <translation>No se pudo conectar con el servidor de la oficina {host} ({reason}).</translation>
    </message>
    <message>
        <source>Start the program that runs the model, such as Ollama, then try again.</source>
        <translation>Inicie el programa que ejecuta el modelo, como Ollama, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Connect to the office network, or choose a model on this computer.</source>
        <translation>Conéctese a la red de la oficina o elija un modelo de este equipo.</translation>
    </message>
    <message>
        <source>The office server {host} did not accept the key.</source>
        <translation>El servidor de la oficina {host} no aceptó la clave.</translation>
    </message>
    <message>
        <source>The office server {host} needs a key.</source>
        <translation>El servidor de la oficina {host} requiere una clave.</translation>
    </message>
    <message>
        <source>Enter the key that your IT department gave you.</source>
        <translation>Escriba la clave que le dio su departamento de TI.</translation>
    </message>
    <message>
        <source>{host} sends Hearthside on to another address, which it does not follow.</source>
        <translation>{host} redirige a otra dirección, y Hearthside no la sigue.</translation>
    </message>
    <message>
        <source>Ask your IT department for the server&apos;s own address.</source>
        <translation>Pida a su departamento de TI la dirección directa del servidor.</translation>
    </message>
    <message>
        <source>The office server {host} refused (error {status}: {message}).</source>
        <translation>El servidor de la oficina {host} rechazó la solicitud (error {status}: {message}).</translation>
    </message>
    <message>
        <source>The office server {host} refused (error {status}).</source>
        <translation>El servidor de la oficina {host} rechazó la solicitud (error {status}).</translation>
    </message>
    <message>
        <source>Try again. If it goes on, tell your IT department.</source>
        <translation>Vuelva a intentarlo. Si el problema continúa, avise a su departamento de TI.</translation>
    </message>
    <message>
        <source>{host} has no model called “{name}”.</source>
        <translation>{host} no tiene ningún modelo llamado «{name}».</translation>
    </message>
    <message>
        <source>Choose one of its models: {names}.</source>
        <translation>Elija uno de sus modelos: {names}.</translation>
    </message>
    <message>
        <source>{host} has no model for chat.</source>
        <translation>{host} no tiene ningún modelo de chat.</translation>
    </message>
    <message>
        <source>Try again, and less will be sent at a time. If it goes on, choose a smaller context in Settings.</source>
        <translation>Vuelva a intentarlo y se enviará menos cada vez. Si el problema continúa, elija un contexto más pequeño en Configuración.</translation>
    </message>
    <message>
        <source>An office server does not show its tokens.</source>
        <translation>Un servidor de la oficina no muestra sus tokens.</translation>
    </message>
    <message>
        <source>Choose a model on this computer.</source>
        <translation>Elija un modelo de este equipo.</translation>
    </message>
    <message>
        <source>The office server {host} ran out of room and skipped part of the text, so this reply may have missed something.</source>
        <translation>El servidor de la oficina {host} se quedó sin espacio y omitió parte del texto, así que esta respuesta puede haber pasado algo por alto.</translation>
    </message>
    <message>
        <source>{host} would pass your text on to another server for the model “{name}”.</source>
        <translation>{host} enviaría su texto a otro servidor para el modelo «{name}».</translation>
    </message>
    <message>
        <source>Choose one of the models that it runs itself.</source>
        <translation>Elija uno de los modelos que ejecuta él mismo.</translation>
    </message>
    <message>
        <source>The model “{name}” on {host} is not a chat model.</source>
        <translation>El modelo «{name}» de {host} no es un modelo de chat.</translation>
    </message>
    <message>
        <source>Choose another of its models.</source>
        <translation>Elija otro de sus modelos.</translation>
    </message>
    <message>
        <source>The server&apos;s model reasons even when told not to, and never answered.</source>
        <translation>El modelo del servidor razona aunque se le indique que no, y no llegó a responder.</translation>
    </message>
    <message>
        <source>Choose another model for this job.</source>
        <translation>Elija otro modelo para esta tarea.</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} y {other}</translation>
    </message>
    <message>
        <source> (under “{heading}”)</source>
        <translation> (en «{heading}»)</translation>
    </message>
    <message>
        <source>These files have little in common, and may not be versions of one document.</source>
        <translation>Estos archivos tienen poco en común y puede que no sean versiones de un mismo documento.</translation>
    </message>
    <message>
        <source>Most of these are the same words in another order. Tables and text boxes can be read so from a PDF: compare two Word files if you have them.</source>
        <translation>En su mayoría son las mismas palabras en otro orden. Las tablas y los cuadros de texto de un PDF pueden leerse así: compare dos archivos de Word si los tiene.</translation>
    </message>
    <message>
        <source>Parts of {name} were not read, so changes there are missed.</source>
        <translation>No se leyeron algunas partes de {name}, así que no se detectan los cambios que haya en ellas.</translation>
    </message>
    <message>
        <source>{name} is a scan, so a misread word shows as a change.</source>
        <translation>{name} es un documento escaneado, así que una palabra mal leída aparece como un cambio.</translation>
    </message>
    <message>
        <source>Formatting, pictures, clause numbers, headers and footers are not counted.</source>
        <translation>No se tienen en cuenta el formato, las imágenes, los números de cláusula, los encabezados ni los pies de página.</translation>
    </message>
    <message>
        <source>Only {name} has “{words}” in its header or footer.</source>
        <translation>Solo {name} tiene «{words}» en el encabezado o el pie de página.</translation>
    </message>
    <message>
        <source>going by their names</source>
        <translation>a juzgar por los nombres</translation>
    </message>
    <message>
        <source>since a PDF is usually made last</source>
        <translation>porque el PDF suele crearse al final</translation>
    </message>
    <message>
        <source>only because it was added first</source>
        <translation>solo porque se agregó primero</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificado</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Agregado</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitado</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>Movido</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} changed</source>
        <comment>passages</comment>
        <translation>
            <numerusform>{n:,} modificado</numerusform>
            <numerusform>{n:,} modificados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} added</source>
        <comment>passages</comment>
        <translation>
            <numerusform>{n:,} agregado</numerusform>
            <numerusform>{n:,} agregados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} removed</source>
        <comment>passages</comment>
        <translation>
            <numerusform>{n:,} eliminado</numerusform>
            <numerusform>{n:,} eliminados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} moved</source>
        <comment>passages</comment>
        <translation>
            <numerusform>{n:,} movido</numerusform>
            <numerusform>{n:,} movidos</numerusform>
        </translation>
    </message>
    <message>
        <source>figure</source>
        <translation>cifra</translation>
    </message>
    <message>
        <source>date</source>
        <translation>fecha</translation>
    </message>
    <message>
        <source>name</source>
        <translation>nombre</translation>
    </message>
    <message>
        <source>“not”</source>
        <translation>negación</translation>
    </message>
    <message>
        <source>must or may</source>
        <translation>deber o poder</translation>
    </message>
    <message>
        <source>Two files can be compared at a time. Which two?</source>
        <translation>Se pueden comparar dos archivos a la vez. ¿Cuáles dos?</translation>
    </message>
    <message>
        <source>No change was found in the wording.</source>
        <translation>No se encontró ningún cambio en la redacción.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} change(s): {listed}.</source>
        <translation>
            <numerusform>{n:,} cambio: {listed}.</numerusform>
            <numerusform>{n:,} cambios: {listed}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more change(s) are not shown here. Save or copy them all.</source>
        <translation>
            <numerusform>Hay {n:,} cambio más que no se muestra aquí. Guárdelos o cópielos todos.</numerusform>
            <numerusform>Hay {n:,} cambios más que no se muestran aquí. Guárdelos o cópielos todos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Older: {old}, {reason}. Newer: {new}.</source>
        <translation>Versión anterior: {old}, {reason}. Versión nueva: {new}.</translation>
    </message>
    <message>
        <source>Older: {old}. Newer: {new}.</source>
        <translation>Versión anterior: {old}. Versión nueva: {new}.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Newer</source>
        <translation>Nueva</translation>
    </message>
    <message numerus="yes">
        <source>{kept} … and {n:,} more word(s)</source>
        <translation>
            <numerusform>{kept} … y {n:,} palabra más</numerusform>
            <numerusform>{kept} … y {n:,} palabras más</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes from {old} to {new}</source>
        <translation>Cambios de {old} a {new}</translation>
    </message>
    <message>
        <source>The model picked this, and the file does not call it that.</source>
        <translation>Esto lo eligió el modelo, y el archivo no lo llama así.</translation>
    </message>
    <message>
        <source>No total could be read, so this is the subtotal.</source>
        <translation>No se pudo leer ningún total, así que este es el subtotal.</translation>
    </message>
    <message>
        <source>It says that {amount} is left to pay.</source>
        <translation>Indica un saldo pendiente de pago de {amount}.</translation>
    </message>
    <message>
        <source>Another amount in the file could be the total.</source>
        <translation>Otro importe del archivo podría ser el total.</translation>
    </message>
    <message>
        <source>The figure in front of it may be its thousands.</source>
        <translation>La cifra que lo precede podría ser la de sus miles.</translation>
    </message>
    <message>
        <source>The file has more than one amount of tax.</source>
        <translation>El archivo tiene más de un importe de impuestos.</translation>
    </message>
    <message>
        <source>The file has several dates, and labels none as its own.</source>
        <translation>El archivo tiene varias fechas y no señala ninguna como la suya.</translation>
    </message>
    <message>
        <source>“{text}” is not one clear date.</source>
        <translation>«{text}» no es una fecha única y clara.</translation>
    </message>
    <message>
        <source>Type it with the month’s name, as in 3 November 2026.</source>
        <translation>Escríbala con el nombre del mes, como en 3 de noviembre de 2026.</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>«{text}» no es un número.</translation>
    </message>
    <message>
        <source>Type one such as 1250.50.</source>
        <translation>Escriba uno como 1250.50.</translation>
    </message>
    <message>
        <source>A table takes {most} fields at most.</source>
        <translation>Una tabla admite {most} campos como máximo.</translation>
    </message>
    <message>
        <source>Make two tables.</source>
        <translation>Cree dos tablas.</translation>
    </message>
    <message>
        <source>A field needs a name, of up to {most} characters.</source>
        <translation>Un campo necesita un nombre, de hasta {most} caracteres.</translation>
    </message>
    <message>
        <source>Give one such as “due date”.</source>
        <translation>Indique uno como «due date».</translation>
    </message>
    <message>
        <source>A field is named twice.</source>
        <translation>Un campo se nombra dos veces.</translation>
    </message>
    <message>
        <source>Name each field once.</source>
        <translation>Nombre cada campo una sola vez.</translation>
    </message>
    <message>
        <source>The day and the month could be either way round.</source>
        <translation>El día y el mes podrían ir en cualquier orden.</translation>
    </message>
    <message>
        <source>This may be only part of the name.</source>
        <translation>Puede que esto sea solo una parte del nombre.</translation>
    </message>
    <message>
        <source>The file names another company at its top.</source>
        <translation>El archivo nombra a otra empresa en la parte superior.</translation>
    </message>
    <message>
        <source>The file does not say plainly who it is from.</source>
        <translation>El archivo no dice claramente de quién procede.</translation>
    </message>
    <message>
        <source>The file does not say plainly who it is to.</source>
        <translation>El archivo no dice claramente a quién va dirigido.</translation>
    </message>
    <message>
        <source>The file has several.</source>
        <translation>El archivo tiene varios.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>No file has been read yet.</source>
        <translation>Aún no se ha leído ningún archivo.</translation>
    </message>
    <message>
        <source>An empty cell means that nothing was found for it in that file.</source>
        <translation>Una celda vacía significa que no se encontró nada para ella en ese archivo.</translation>
    </message>
    <message numerus="yes">
        <source>You corrected {n:,} cell(s).</source>
        <translation>
            <numerusform>Usted corrigió {n:,} celda.</numerusform>
            <numerusform>Usted corrigió {n:,} celdas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>Agregar una columna…</translation>
    </message>
    <message numerus="yes">
        <source>The sum of “{field}” lacks {n:,} file(s): {names}.</source>
        <translation>
            <numerusform>En la suma de «{field}» falta {n:,} archivo: {names}.</numerusform>
            <numerusform>En la suma de «{field}» faltan {n:,} archivos: {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>These have the same values, and may be counted twice: {names}.</source>
        <translation>Estos tienen los mismos valores y pueden estar contados dos veces: {names}.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leyendo</translation>
    </message>
    <message numerus="yes">
        <source>{done:,} of {n:,} file(s), {time_left} left</source>
        <translation>
            <numerusform>{done:,} de {n:,} archivo, quedan {time_left}</numerusform>
            <numerusform>{done:,} de {n:,} archivos, quedan {time_left}</numerusform>
        </translation>
    </message>
    <message>
        <source>The table is ready.</source>
        <translation>La tabla está lista.</translation>
    </message>
    <message numerus="yes">
        <source>Table of {n:,} file(s)</source>
        <translation>
            <numerusform>Tabla de {n:,} archivo</numerusform>
            <numerusform>Tabla de {n:,} archivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unfinished: {done:,} of {n:,} file(s).</source>
        <translation>
            <numerusform>Sin terminar: {done:,} de {n:,} archivo.</numerusform>
            <numerusform>Sin terminar: {done:,} de {n:,} archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Total so far</source>
        <translation>Total hasta ahora</translation>
    </message>
    <message>
        <source>{field}, in {files}: {doubt}</source>
        <translation>{field}, en {files}: {doubt}</translation>
    </message>
    <message numerus="yes">
        <source>{names} and {n:,} more</source>
        <translation>
            <numerusform>{names} y {n:,} más</numerusform>
            <numerusform>{names} y {n:,} más</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest (95th percentile)</source>
        <translation>Más larga (percentil 95)</translation>
    </message>
    <message>
        <source>Usual (median)</source>
        <translation>Habitual (mediana)</translation>
    </message>
    <message>
        <source>For each person</source>
        <translation>Por persona</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>Seconds before the first word</source>
        <translation>Segundos hasta la primera palabra</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>Tokens por segundo</translation>
    </message>
    <message>
        <source>People at once</source>
        <translation>Personas a la vez</translation>
    </message>
    <message>
        <source>People at once (hollow and dashed: projected)</source>
        <translation>Personas a la vez (sin relleno y con guiones: proyección)</translation>
    </message>
    <message>
        <source>limit {limit:g}</source>
        <translation>límite {limit:g}</translation>
    </message>
    <message>
        <source>The context is too small for this test.</source>
        <translation>El contexto es demasiado pequeño para esta prueba.</translation>
    </message>
    <message>
        <source>Choose a larger one.</source>
        <translation>Elija uno más grande.</translation>
    </message>
    <message>
        <source>Hearthside {version}, {date}</source>
        <translation>Hearthside {version}, {date}</translation>
    </message>
    <message>
        <source>A server&apos;s memory cannot be seen from here.</source>
        <translation>La memoria de un servidor no se puede ver desde aquí.</translation>
    </message>
    <message>
        <source>Memory is Hearthside&apos;s own at its peak, without a graphics card&apos;s.</source>
        <translation>La memoria es el máximo que usó el propio Hearthside, sin contar la de la tarjeta gráfica.</translation>
    </message>
    <message>
        <source>The usual wait is the median, from asking to the first word. The longest waits are the 95th percentile, which is what the limit applies to.</source>
        <translation>La espera habitual es la mediana, desde la pregunta hasta la primera palabra. Las esperas más largas son el percentil 95, al que se aplica el límite.</translation>
    </message>
    <message numerus="yes">
        <source>Each request began with a number of its own, so none was helped by another&apos;s cached text: at most {n:,} opening token(s) came from a cache.</source>
        <translation>
            <numerusform>Cada solicitud empezaba con un número propio, para que ninguna aprovechara el texto en caché de otra: como máximo, {n:,} token inicial provino de una caché.</numerusform>
            <numerusform>Cada solicitud empezaba con un número propio, para que ninguna aprovechara el texto en caché de otra: como máximo, {n:,} tokens iniciales provinieron de una caché.</numerusform>
        </translation>
    </message>
    <message>
        <source>The test was stopped before it had run {names} users.</source>
        <translation>La prueba se detuvo antes de ejecutarse con {names} usuarios.</translation>
    </message>
    <message numerus="yes">
        <source>Every user made {n:,} request(s) with no pause between them, and all began together. Real people stop to read and think, so a team can be several times the number that is served at once.</source>
        <translation>
            <numerusform>Cada usuario hizo {n:,} solicitud, sin pausa, y todos empezaron a la vez. Las personas reales se detienen a leer y pensar, así que un grupo puede ser varias veces mayor que el número que se atiende a la vez.</numerusform>
            <numerusform>Cada usuario hizo {n:,} solicitudes sin pausa entre ellas, y todos empezaron a la vez. Las personas reales se detienen a leer y pensar, así que un grupo puede ser varias veces mayor que el número que se atiende a la vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>{summary_share:.0%} of the requests asked for a summary of a page ({page} tokens), and the rest were questions on a passage ({passage} tokens). Replies had up to {reply} tokens. A token is about three quarters of a word.</source>
        <translation>El {summary_share:.0%} de las solicitudes pedía el resumen de una página ({page} tokens), y el resto eran preguntas sobre un fragmento ({passage} tokens). Las respuestas tenían hasta {reply} tokens. Un token equivale a unos tres cuartos de palabra.</translation>
    </message>
    <message>
        <source>The text came from {names} and {more:,} more.</source>
        <translation>El texto procedía de {names} y {more:,} más.</translation>
    </message>
    <message>
        <source>The text came from {names}.</source>
        <translation>El texto procedía de {names}.</translation>
    </message>
    <message>
        <source>no limit was reached.</source>
        <translation>no se alcanzó ningún límite.</translation>
    </message>
    <message>
        <source>Nothing is projected: that takes runs with three numbers of users, or more.</source>
        <translation>No se hace ninguna proyección: se necesitan pruebas con al menos tres cantidades de usuarios.</translation>
    </message>
    <message>
        <source>To check the projections, the run with {users} users was foretold from the smaller runs alone. That was out by {wait} on the longest waits, {each} on each person&apos;s speed and {total} on the speed in all.</source>
        <translation>Para comprobar las proyecciones, se predijo la prueba con {users} usuarios solo a partir de las más pequeñas. La desviación fue de {wait} en las esperas más largas, {each} en la velocidad por persona y {total} en la velocidad total.</translation>
    </message>
    <message>
        <source>That is too far out to rely on: run more users instead.</source>
        <translation>Es demasiada desviación para confiar en ellas: haga la prueba con más usuarios.</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Usuarios</translation>
    </message>
    <message>
        <source>Usual wait</source>
        <translation>Espera habitual</translation>
    </message>
    <message>
        <source>Longest waits</source>
        <translation>Esperas más largas</translation>
    </message>
    <message>
        <source>Tokens/s each</source>
        <translation>Tokens/s por persona</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Comfortable</source>
        <translation>Con holgura</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No: too slow</source>
        <translation>No: muy lento</translation>
    </message>
    <message>
        <source>{users} (projected)</source>
        <translation>{users} (proyección)</translation>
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
        <translation>No: esperas largas</translation>
    </message>
    <message>
        <source>This computer comfortably serves 1 person at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Este equipo atiende con holgura a 1 persona a la vez ({tokens_per_second:g} tokens/s por persona y una espera máxima de {wait_s:g} s)</translation>
    </message>
    <message>
        <source>This computer comfortably serves {count} people at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Este equipo atiende con holgura a {count} personas a la vez ({tokens_per_second:g} tokens/s por persona y una espera máxima de {wait_s:g} s)</translation>
    </message>
    <message>
        <source>This computer comfortably serves at least 1 person at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Este equipo atiende con holgura al menos a 1 persona a la vez ({tokens_per_second:g} tokens/s por persona y una espera máxima de {wait_s:g} s)</translation>
    </message>
    <message>
        <source>This computer comfortably serves at least {count} people at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Este equipo atiende con holgura al menos a {count} personas a la vez ({tokens_per_second:g} tokens/s por persona y una espera máxima de {wait_s:g} s)</translation>
    </message>
    <message>
        <source>This computer does not serve even 1 person comfortably ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Este equipo no atiende con holgura ni a 1 persona ({tokens_per_second:g} tokens/s por persona y una espera máxima de {wait_s:g} s)</translation>
    </message>
    <message>
        <source>This computer does not serve {count} people comfortably ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Este equipo no atiende con holgura a {count} personas ({tokens_per_second:g} tokens/s por persona y una espera máxima de {wait_s:g} s)</translation>
    </message>
    <message>
        <source>This server comfortably serves 1 person at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Este servidor atiende con holgura a 1 persona a la vez ({tokens_per_second:g} tokens/s por persona y una espera máxima de {wait_s:g} s)</translation>
    </message>
    <message>
        <source>This server comfortably serves {count} people at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Este servidor atiende con holgura a {count} personas a la vez ({tokens_per_second:g} tokens/s por persona y una espera máxima de {wait_s:g} s)</translation>
    </message>
    <message>
        <source>This server comfortably serves at least 1 person at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Este servidor atiende con holgura al menos a 1 persona a la vez ({tokens_per_second:g} tokens/s por persona y una espera máxima de {wait_s:g} s)</translation>
    </message>
    <message>
        <source>This server comfortably serves at least {count} people at once ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Este servidor atiende con holgura al menos a {count} personas a la vez ({tokens_per_second:g} tokens/s por persona y una espera máxima de {wait_s:g} s)</translation>
    </message>
    <message>
        <source>This server does not serve even 1 person comfortably ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Este servidor no atiende con holgura ni a 1 persona ({tokens_per_second:g} tokens/s por persona y una espera máxima de {wait_s:g} s)</translation>
    </message>
    <message>
        <source>This server does not serve {count} people comfortably ({tokens_per_second:g} tokens/s each, and a wait of at most {wait_s:g} s)</source>
        <translation>Este servidor no atiende con holgura a {count} personas ({tokens_per_second:g} tokens/s por persona y una espera máxima de {wait_s:g} s)</translation>
    </message>
    <message>
        <source>each gets {tokens_per_second:.1f} tokens/s, so the limit is how fast it writes.</source>
        <translation>cada persona recibe {tokens_per_second:.1f} tokens/s, así que el límite es la velocidad de escritura.</translation>
    </message>
    <message>
        <source>waits reach {wait_s:.1f} s, so the limit is how fast it reads.</source>
        <translation>las esperas llegan a {wait_s:.1f} s, así que el límite es la velocidad de lectura.</translation>
    </message>
    <message>
        <source>waits reach {wait_s:.1f} s, so the limit is how many replies it takes on at once.</source>
        <translation>las esperas llegan a {wait_s:.1f} s, así que el límite es cuántas respuestas atiende a la vez.</translation>
    </message>
    <message>
        <source>waits reach {wait_s:.1f} s, so the limit is how fast it reads, or how many replies it takes on at once.</source>
        <translation>las esperas llegan a {wait_s:.1f} s, así que el límite es la velocidad de lectura o cuántas respuestas atiende a la vez.</translation>
    </message>
    <message>
        <source>with {users}, each gets {tokens_per_second:.1f} tokens/s, so the limit is how fast it writes.</source>
        <translation>con {users}, cada persona recibe {tokens_per_second:.1f} tokens/s, así que el límite es la velocidad de escritura.</translation>
    </message>
    <message>
        <source>with {users}, waits reach {wait_s:.1f} s, so the limit is how fast it reads.</source>
        <translation>con {users}, las esperas llegan a {wait_s:.1f} s, así que el límite es la velocidad de lectura.</translation>
    </message>
    <message>
        <source>with {users}, waits reach {wait_s:.1f} s, so the limit is how many replies it takes on at once.</source>
        <translation>con {users}, las esperas llegan a {wait_s:.1f} s, así que el límite es cuántas respuestas atiende a la vez.</translation>
    </message>
    <message>
        <source>with {users}, waits reach {wait_s:.1f} s, so the limit is how fast it reads, or how many replies it takes on at once.</source>
        <translation>con {users}, las esperas llegan a {wait_s:.1f} s, así que el límite es la velocidad de lectura o cuántas respuestas atiende a la vez.</translation>
    </message>
    <message>
        <source>by projection, with {users}, each gets {tokens_per_second:.1f} tokens/s, so the limit is how fast it writes.</source>
        <translation>según la proyección, con {users}, cada persona recibe {tokens_per_second:.1f} tokens/s, así que el límite es la velocidad de escritura.</translation>
    </message>
    <message>
        <source>by projection, with {users}, waits reach {wait_s:.1f} s, so the limit is how fast it reads.</source>
        <translation>según la proyección, con {users}, las esperas llegan a {wait_s:.1f} s, así que el límite es la velocidad de lectura.</translation>
    </message>
    <message>
        <source>by projection, with {users}, waits reach {wait_s:.1f} s, so the limit is how many replies it takes on at once.</source>
        <translation>según la proyección, con {users}, las esperas llegan a {wait_s:.1f} s, así que el límite es cuántas respuestas atiende a la vez.</translation>
    </message>
    <message>
        <source>by projection, with {users}, waits reach {wait_s:.1f} s, so the limit is how fast it reads, or how many replies it takes on at once.</source>
        <translation>según la proyección, con {users}, las esperas llegan a {wait_s:.1f} s, así que el límite es la velocidad de lectura o cuántas respuestas atiende a la vez.</translation>
    </message>
    <message>
        <source>Numbers of users must be from 1 to {most_users}.</source>
        <translation>Las cantidades de usuarios deben estar entre 1 y {most_users}.</translation>
    </message>
    <message>
        <source>Write them like 1, 2, 4, 8.</source>
        <translation>Escríbalas así: 1, 2, 4, 8.</translation>
    </message>
    <message>
        <source>Choose 512 tokens or more.</source>
        <translation>Elija 512 tokens o más.</translation>
    </message>
    <message>
        <source>Fits this computer</source>
        <translation>Cabe en este equipo</translation>
    </message>
    <message>
        <source>Fits if you close other programs</source>
        <translation>Cabe si cierra otros programas</translation>
    </message>
    <message>
        <source>Too large for this computer</source>
        <translation>Demasiado grande para este equipo</translation>
    </message>
    <message>
        <source>Measured while busy</source>
        <translation>Medido con el equipo ocupado</translation>
    </message>
    <message>
        <source>Estimated while busy</source>
        <translation>Estimado con el equipo ocupado</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Estimado</translation>
    </message>
    <message>
        <source>{wait_s:.1f} s</source>
        <translation>{wait_s:.1f} s</translation>
    </message>
    <message>
        <source>words a second</source>
        <translation>palabras por segundo</translation>
    </message>
    <message>
        <source>before it answers</source>
        <translation>hasta que responde</translation>
    </message>
    <message>
        <source>for ten pages</source>
        <translation>para diez páginas</translation>
    </message>
    <message>
        <source>of memory</source>
        <translation>de memoria</translation>
    </message>
    <message>
        <source>“{text}” is not a model&apos;s name or link on Hugging Face.</source>
        <translation>«{text}» no es el nombre ni el vínculo de un modelo de Hugging Face.</translation>
    </message>
    <message>
        <source>Give a name such as unsloth/Qwen3.5-4B-GGUF, or the address of the model&apos;s page.</source>
        <translation>Indique un nombre como unsloth/Qwen3.5-4B-GGUF, o la dirección de la página del modelo.</translation>
    </message>
    <message>
        <source>{repository} is not a chat model.</source>
        <translation>{repository} no es un modelo de chat.</translation>
    </message>
    <message>
        <source>Could not open {models}</source>
        <translation>No se pudo abrir {models}</translation>
    </message>
    <message>
        <source>Your models are in {folder}, which cannot be opened ({fault}).</source>
        <translation>Sus modelos están en {folder}, que no se puede abrir ({fault}).</translation>
    </message>
    <message>
        <source>Connect that disk, or choose another folder for models.</source>
        <translation>Conecte ese disco o elija otra carpeta para los modelos.</translation>
    </message>
    <message>
        <source>Your organization&apos;s model folder {folder} cannot be opened ({fault}).</source>
        <translation>No se puede abrir la carpeta de modelos de su organización, {folder} ({fault}).</translation>
    </message>
    <message>
        <source>Connect to the office network, or ask your IT department.</source>
        <translation>Conéctese a la red de la oficina o consulte a su departamento de TI.</translation>
    </message>
    <message>
        <source>None of the models that your organization allows is on this computer.</source>
        <translation>Ninguno de los modelos que permite su organización está en este equipo.</translation>
    </message>
    <message>
        <source>Ask your IT department for one.</source>
        <translation>Pida uno a su departamento de TI.</translation>
    </message>
    <message>
        <source>{name} is a model for another kind of work.</source>
        <translation>{name} es un modelo para otro tipo de trabajo.</translation>
    </message>
    <message>
        <source>Choose another model.</source>
        <translation>Elija otro modelo.</translation>
    </message>
    <message>
        <source>No office server has been added.</source>
        <translation>No se ha agregado ningún servidor de la oficina.</translation>
    </message>
    <message>
        <source>Run “hearthside models connect URL”.</source>
        <translation>Ejecute «hearthside models connect URL».</translation>
    </message>
    <message>
        <source>There is no model called “{model_id}”.</source>
        <translation>No hay ningún modelo llamado «{model_id}».</translation>
    </message>
    <message>
        <source>Run “hearthside models list” to see the ids, or give the path of a .gguf file.</source>
        <translation>Ejecute «hearthside models list» para ver los identificadores, o indique la ruta de un archivo .gguf.</translation>
    </message>
    <message>
        <source>{model_id} is not installed.</source>
        <translation>{model_id} no está instalado.</translation>
    </message>
    <message>
        <source>Run “hearthside models get {model_id}”.</source>
        <translation>Ejecute «hearthside models get {model_id}».</translation>
    </message>
    <message>
        <source>{name} is a helper model, which cannot be used in place.</source>
        <translation>{name} es un modelo auxiliar, que no se puede usar donde está.</translation>
    </message>
    <message>
        <source>Add a copy of it instead.</source>
        <translation>En su lugar, agregue una copia.</translation>
    </message>
    <message>
        <source>Models are now kept in {folder}.</source>
        <translation>Ahora los modelos se guardan en {folder}.</translation>
    </message>
    <message>
        <source>Those in the old folder could not be brought along.</source>
        <translation>No se pudieron trasladar los de la carpeta anterior.</translation>
    </message>
    <message>
        <source>An office server has no file to check.</source>
        <translation>Un servidor de la oficina no tiene ningún archivo que comprobar.</translation>
    </message>
    <message>
        <source>{name} is intact.</source>
        <translation>{name} está intacto.</translation>
    </message>
    <message>
        <source>{name} is complete. No hash is known to check it against.</source>
        <translation>{name} está completo. No se conoce ningún hash con el que cotejarlo.</translation>
    </message>
    <message>
        <source>{name} is provided for everyone who uses this computer.</source>
        <translation>{name} se proporciona a todos los usuarios de este equipo.</translation>
    </message>
    <message>
        <source>Only an administrator can remove it, by deleting {path}.</source>
        <translation>Solo un administrador puede quitarlo, eliminando {path}.</translation>
    </message>
    <message>
        <source>Recordings and dictation need a speech model, and your organization provides none.</source>
        <translation>Las grabaciones y el dictado necesitan un modelo de voz, y su organización no proporciona ninguno.</translation>
    </message>
    <message>
        <source>Ask your IT department for one. A transcript from Teams or Zoom needs no model.</source>
        <translation>Pida uno a su departamento de TI. Una transcripción de Teams o Zoom no necesita ningún modelo.</translation>
    </message>
    <message>
        <source>These passages bear on the question, the likeliest first:</source>
        <translation>Estos fragmentos tienen que ver con la pregunta, empezando por el más probable:</translation>
    </message>
    <message>
        <source>I found no answer to this.</source>
        <translation>No encontré respuesta a esto.</translation>
    </message>
    <message>
        <source>Nothing so far.</source>
        <translation>Nada por ahora.</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} less likely passage(s) are left out.</source>
        <translation>
            <numerusform>Se omite {n:,} fragmento menos probable.</numerusform>
            <numerusform>Se omiten {n:,} fragmentos menos probables.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model read all {words:,} words.</source>
        <translation>El modelo leyó las {words:,} palabras.</translation>
    </message>
    <message>
        <source>a link or a cross-reference came back changed</source>
        <translation>un vínculo o una referencia cruzada resultó alterado</translation>
    </message>
    <message>
        <source>the model did not finish it</source>
        <translation>el modelo no lo terminó</translation>
    </message>
    <message>
        <source>it came back empty</source>
        <translation>el resultado estaba vacío</translation>
    </message>
    <message>
        <source>the model left a part of it out</source>
        <translation>el modelo omitió una parte</translation>
    </message>
    <message>
        <source>a number came back changed or missing</source>
        <translation>en el resultado cambió o faltaba un número</translation>
    </message>
    <message>
        <source>it came back far too short</source>
        <translation>el resultado era demasiado corto</translation>
    </message>
    <message>
        <source>it came back no shorter</source>
        <translation>el resultado no era más corto</translation>
    </message>
    <message>
        <source>it came back far too long</source>
        <translation>el resultado era demasiado largo</translation>
    </message>
    <message>
        <source>the model talked about it instead</source>
        <translation>el modelo se limitó a comentarlo</translation>
    </message>
    <message>
        <source>it came back in English</source>
        <translation>el resultado estaba en inglés</translation>
    </message>
    <message>
        <source>it came back untranslated</source>
        <translation>el resultado estaba sin traducir</translation>
    </message>
    <message>
        <source>The model has too little room for this job.</source>
        <translation>El modelo tiene muy poco espacio para esta tarea.</translation>
    </message>
    <message>
        <source>Choose a larger context, or allow longer replies.</source>
        <translation>Elija un contexto más grande o permita respuestas más largas.</translation>
    </message>
    <message>
        <source>To keep a file&apos;s layout, do one file at a time.</source>
        <translation>Para conservar el diseño de un archivo, procese los archivos de uno en uno.</translation>
    </message>
    <message>
        <source>To keep the layout, save the file again in Office and add it anew.</source>
        <translation>Para conservar el diseño, guarde el archivo otra vez en Office y vuelva a agregarlo.</translation>
    </message>
    <message>
        <source>To keep the layout, add the file as .docx, .pptx or .xlsx.</source>
        <translation>Para conservar el diseño, agregue el archivo como .docx, .pptx o .xlsx.</translation>
    </message>
    <message>
        <source>This can be saved only as text. {advice}</source>
        <translation>Esto solo se puede guardar como texto. {advice}</translation>
    </message>
    <message>
        <source>In the saved file, check which of these words are bold or linked.</source>
        <translation>En el archivo guardado, compruebe cuáles de estas palabras llevan negrita o vínculo.</translation>
    </message>
    <message>
        <source>This was made from the original file. To go on from the last result, save that and add it.</source>
        <translation>Esto se hizo a partir del archivo original. Para continuar desde el último resultado, guárdelo y agréguelo.</translation>
    </message>
    <message>
        <source>proofread</source>
        <translation>revisado</translation>
    </message>
    <message>
        <source>shortened</source>
        <translation>acortado</translation>
    </message>
    <message>
        <source>formal</source>
        <translation>formal</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>sencillo</translation>
    </message>
    <message>
        <source>rewritten</source>
        <translation>reescrito</translation>
    </message>
    <message>
        <source>Kept as it was: {fault}.</source>
        <translation>Se dejó como estaba: {fault}.</translation>
    </message>
    <message>
        <source>Partly kept as it was: {fault}.</source>
        <translation>Se dejó en parte como estaba: {fault}.</translation>
    </message>
    <message>
        <source>Not in the dictionary, and left as typed: {words}</source>
        <translation>Palabras que no están en el diccionario y se dejaron tal cual: {words}</translation>
    </message>
    <message>
        <source>Left as they are in the file: {parts}.</source>
        <translation>Se deja tal como está en el archivo: {parts}.</translation>
    </message>
    <message>
        <source>The model can add or drop a detail. Compare this with your own text.</source>
        <translation>El modelo puede añadir u omitir algún detalle. Compare esto con su texto.</translation>
    </message>
    <message>
        <source>A model&apos;s translation can change the meaning and still read well. Have it read by someone who knows {language}.</source>
        <translation>La traducción de un modelo puede cambiar el sentido y aun así leerse bien. Pida que la lea alguien que conozca el idioma ({language}).</translation>
    </message>
    <message>
        <source>The text is ready.</source>
        <translation>El texto está listo.</translation>
    </message>
    <message>
        <source>{what}, unfinished</source>
        <translation>{what}, sin terminar</translation>
    </message>
    <message>
        <source>Unfinished. The rest of the text is missing.</source>
        <translation>Sin terminar. Falta el resto del texto.</translation>
    </message>
    <message>
        <source>Term and renewal</source>
        <translation>Vigencia y renovación</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Condiciones económicas</translation>
    </message>
    <message>
        <source>Duties</source>
        <translation>Obligaciones</translation>
    </message>
    <message>
        <source>How to end it</source>
        <translation>Cómo rescindirlo</translation>
    </message>
    <message>
        <source>Liability</source>
        <translation>Responsabilidad</translation>
    </message>
    <message>
        <source>Dates for the diary</source>
        <translation>Fechas para la agenda</translation>
    </message>
    <message>
        <source>“{title}” is between {parties}.</source>
        <translation>«{title}» se celebra entre {parties}.</translation>
    </message>
    <message>
        <source>This is a contract between {parties}.</source>
        <translation>Es un contrato entre {parties}.</translation>
    </message>
    <message>
        <source>{date}: the last day of the first term (worked out).</source>
        <translation>{date}: último día del primer período de vigencia (calculado).</translation>
    </message>
    <message>
        <source>Before {date}: give notice, if it is not to renew (worked out).</source>
        <translation>Antes del {date}: dar el preaviso, si no se quiere renovar (calculado).</translation>
    </message>
    <message>
        <source>others</source>
        <translation>otros</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} y {last}</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more, which a longer summary lists.</source>
        <translation>
            <numerusform>{n:,} más, que figura en un resumen más largo.</numerusform>
            <numerusform>{n:,} más, que figuran en un resumen más largo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Decisiones</translation>
    </message>
    <message>
        <source>Turned down or put off</source>
        <translation>Rechazado o aplazado</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Next meeting</source>
        <translation>Próxima reunión</translation>
    </message>
    <message>
        <source>Those who spoke were {people}.</source>
        <translation>Intervinieron {people}.</translation>
    </message>
    <message>
        <source>Changed: {later} Before that: {first}</source>
        <translation>Cambió: {later} Antes: {first}</translation>
    </message>
    <message>
        <source>Nearest to “{focus}”</source>
        <translation>Lo más afín a «{focus}»</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Conclusiones</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>Recomendaciones</translation>
    </message>
    <message>
        <source>Time allowed, and dates</source>
        <translation>Plazos y fechas</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>No se permite</translation>
    </message>
    <message>
        <source>Duties and rights</source>
        <translation>Obligaciones y derechos</translation>
    </message>
    <message>
        <source>“{title}”, from {author}.</source>
        <translation>«{title}», de {author}.</translation>
    </message>
    <message>
        <source>Where it stands now</source>
        <translation>Situación actual</translation>
    </message>
    <message>
        <source>Who is to do what</source>
        <translation>Quién debe hacer qué</translation>
    </message>
    <message>
        <source>From earlier messages</source>
        <translation>De mensajes anteriores</translation>
    </message>
    <message>
        <source>Changed since, wholly or in part</source>
        <translation>Modificado después, total o parcialmente</translation>
    </message>
    <message>
        <source>A mail thread between {people}</source>
        <translation>Un hilo de correo entre {people}</translation>
    </message>
    <message>
        <source>A mail from {sender} to {people}</source>
        <translation>Un correo de {sender} para {people}</translation>
    </message>
    <message>
        <source>A mail from {sender}</source>
        <translation>Un correo de {sender}</translation>
    </message>
    <message>
        <source>{mail}, about “{subject}”</source>
        <translation>{mail}, sobre «{subject}»</translation>
    </message>
    <message>
        <source>The latest message is from {sender}.</source>
        <translation>El último mensaje es de {sender}.</translation>
    </message>
    <message>
        <source>The reader</source>
        <translation>El destinatario</translation>
    </message>
    <message>
        <source>The sender</source>
        <translation>El remitente</translation>
    </message>
    <message>
        <source>{owner}, from an earlier message</source>
        <translation>{owner}, según un mensaje anterior</translation>
    </message>
    <message>
        <source>Decisions and actions are found by their wording, so some may be missing.</source>
        <translation>Las decisiones y las acciones se detectan por su redacción, así que pueden faltar algunas.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La tabla</translation>
    </message>
    <message>
        <source>Not described here, though you can ask about them: {names}.</source>
        <translation>No se describen aquí, aunque puede preguntar por ellas: {names}.</translation>
    </message>
    <message>
        <source>Other tables</source>
        <translation>Otras tablas</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} row(s), with the columns {names}.</source>
        <translation>
            <numerusform>{n:,} fila, con las columnas {names}.</numerusform>
            <numerusform>{n:,} filas, con las columnas {names}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{column} runs from {first} to {last}.</source>
        <translation>{column} va de {first} a {last}.</translation>
    </message>
    <message>
        <source>The table’s unit: {unit}.</source>
        <translation>Unidad de la tabla: {unit}.</translation>
    </message>
    <message>
        <source>{column} comes to {total} in all.</source>
        <translation>{column} suma {total} en total.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> y </translation>
    </message>
    <message numerus="yes">
        <source>That is without {n:,} row(s) with no figure there.</source>
        <translation>
            <numerusform>No incluye {n:,} fila que no tiene cifra ahí.</numerusform>
            <numerusform>No incluye {n:,} filas que no tienen cifra ahí.</numerusform>
        </translation>
    </message>
    <message>
        <source>rows</source>
        <translation>filas</translation>
    </message>
    <message numerus="yes">
        <source>{column} has {n:,} value(s). The largest by {by}: {groups}.</source>
        <translation>
            <numerusform>{column} tiene {n:,} valor. El mayor por {by}: {groups}.</numerusform>
            <numerusform>{column} tiene {n:,} valores. Los mayores por {by}: {groups}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model&apos;s context is too small for a summary.</source>
        <translation>El contexto del modelo es demasiado pequeño para un resumen.</translation>
    </message>
    <message>
        <source>(Unchecked: a figure or name in this was not found in the document.)</source>
        <translation>(Sin comprobar: una cifra o un nombre de aquí no se encontró en el documento.)</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Visión general</translation>
    </message>
    <message>
        <source>Key passages, picked without the model</source>
        <translation>Fragmentos clave, elegidos sin el modelo</translation>
    </message>
    <message>
        <source>Key facts, in the document’s own words</source>
        <translation>Datos clave, en palabras del documento</translation>
    </message>
    <message>
        <source>From start to end</source>
        <translation>De principio a fin</translation>
    </message>
    <message>
        <source>Other key facts</source>
        <translation>Otros datos clave</translation>
    </message>
    <message>
        <source>Also, in the model’s words</source>
        <translation>Además, en palabras del modelo</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s), {words:,} words in all.</source>
        <translation>
            <numerusform>{n:,} archivo, {words:,} palabras en total.</numerusform>
            <numerusform>{n:,} archivos, {words:,} palabras en total.</numerusform>
        </translation>
    </message>
    <message>
        <source>The model has not begun to read.</source>
        <translation>El modelo no ha empezado a leer.</translation>
    </message>
    <message>
        <source>Computed from every row, without the model.</source>
        <translation>Calculado con todas las filas, sin el modelo.</translation>
    </message>
    <message>
        <source>The model read all {words:,} words outside the spreadsheets, whose every row was counted.</source>
        <translation>El modelo leyó las {words:,} palabras que hay fuera de las hojas de cálculo; de estas se contaron todas las filas.</translation>
    </message>
    <message>
        <source>So far the model read {percent}% of the text ({read:,} of {words:,} words).</source>
        <translation>Hasta ahora, el modelo ha leído el {percent}&#xa0;% del texto ({read:,} de {words:,} palabras).</translation>
    </message>
    <message>
        <source>The model could read none of it in {duration}.</source>
        <translation>El modelo no pudo leer nada en {duration}.</translation>
    </message>
    <message>
        <source>To fit {duration}, the model read {percent}% of the text ({read:,} of {words:,} words), in passages from all along it.</source>
        <translation>Para ajustarse a {duration}, el modelo leyó el {percent}&#xa0;% del texto ({read:,} de {words:,} palabras), en fragmentos repartidos de principio a fin.</translation>
    </message>
    <message>
        <source>Summarizing</source>
        <translation>Resumiendo</translation>
    </message>
    <message>
        <source>The summary will take {time_left}</source>
        <translation>El resumen tardará {time_left}</translation>
    </message>
    <message>
        <source>The full summary will take {time_left}</source>
        <translation>El resumen completo tardará {time_left}</translation>
    </message>
    <message>
        <source>All read. Writing the overview, {time_left} left</source>
        <translation>Todo leído. Escribiendo la visión general, quedan {time_left}</translation>
    </message>
    <message>
        <source>Read {percent}% of the text, {time_left} left</source>
        <translation>Leído el {percent}&#xa0;% del texto, quedan {time_left}</translation>
    </message>
    <message>
        <source>The summary is ready.</source>
        <translation>El resumen está listo.</translation>
    </message>
    <message>
        <source>Choose “I have one minute” while it runs, so that it reads only key passages.</source>
        <translation>Elija «Tengo un minuto» mientras trabaja, para que lea solo los fragmentos clave.</translation>
    </message>
    <message>
        <source>Summary of {title}</source>
        <translation>Resumen de {title}</translation>
    </message>
    <message>
        <source>Another table in the file could answer this too.</source>
        <translation>Otra tabla del archivo también podría responder a esto.</translation>
    </message>
    <message>
        <source>Not read in this file: {places}.</source>
        <translation>Sin leer en este archivo: {places}.</translation>
    </message>
    <message>
        <source>From {table}.</source>
        <translation>Tomado de {table}.</translation>
    </message>
    <message>
        <source>Which column do you mean?</source>
        <translation>¿A qué columna se refiere?</translation>
    </message>
    <message>
        <source>Which row do you mean?</source>
        <translation>¿A qué fila se refiere?</translation>
    </message>
    <message>
        <source>Which column should the rows be grouped by?</source>
        <translation>¿Por qué columna se deben agrupar las filas?</translation>
    </message>
    <message>
        <source>More than one table could answer this. Which do you mean?</source>
        <translation>Más de una tabla podría responder a esto. ¿A cuál se refiere?</translation>
    </message>
    <message>
        <source>I cannot compute that: the table has no column of figures.</source>
        <translation>No puedo calcularlo: la tabla no tiene ninguna columna de cifras.</translation>
    </message>
    <message>
        <source>I cannot tell which two figures to compare. Name both, as the table does.</source>
        <translation>No sé qué dos cifras comparar. Nombre ambas tal como aparecen en la tabla.</translation>
    </message>
    <message>
        <source>I cannot compute that in one step. Ask for one comparison at a time.</source>
        <translation>No puedo calcularlo en un solo paso. Pida una sola comparación cada vez.</translation>
    </message>
    <message>
        <source>The last question had no answer to build on. Ask the whole of this one.</source>
        <translation>La última pregunta no tuvo una respuesta de la que partir. Formule esta completa.</translation>
    </message>
    <message>
        <source>Do you mean one of these?</source>
        <translation>¿Se refiere a alguna de estas opciones?</translation>
    </message>
    <message>
        <source>Choose “Save as…” under a table, or “Show the rows” under an answer, to save it for Excel.</source>
        <translation>Para guardarlo para Excel, elija «Guardar como…» debajo de una tabla, o «Mostrar las filas» debajo de una respuesta.</translation>
    </message>
    <message>
        <source>Rows that are partly paid were counted in full.</source>
        <translation>Las filas pagadas en parte se contaron íntegras.</translation>
    </message>
    <message>
        <source>“Worst” was taken to mean lowest. If more is worse, ask for the highest.</source>
        <translation>«Worst» (peor) se entendió como lo más bajo. Si más es peor, pregunte por lo más alto («highest»).</translation>
    </message>
    <message>
        <source>No row matches.</source>
        <translation>Ninguna fila coincide.</translation>
    </message>
    <message>
        <source>That cannot be computed, since it would divide by zero.</source>
        <translation>No se puede calcular, porque habría que dividir por cero.</translation>
    </message>
    <message>
        <source>These amounts are in different currencies. Ask about one of them.</source>
        <translation>Estos importes están en monedas distintas. Pregunte por una de ellas.</translation>
    </message>
    <message>
        <source>I cannot compute that: nothing in the table matches “{words}”.</source>
        <translation>No puedo calcularlo: nada en la tabla coincide con «{words}».</translation>
    </message>
    <message>
        <source>No row is called “{words}”. Do you mean one of these?</source>
        <translation>Ninguna fila se llama «{words}». ¿Se refiere a alguna de estas?</translation>
    </message>
    <message>
        <source>No column is called “{words}”.</source>
        <translation>Ninguna columna se llama «{words}».</translation>
    </message>
    <message>
        <source>Its columns are {names}.</source>
        <translation>Sus columnas son {names}.</translation>
    </message>
    <message>
        <source>I cannot compute that, because of “{word}”. I can look up, count, add up, average, rank and compare.</source>
        <translation>No puedo calcularlo, debido a «{word}». Puedo buscar, contar, sumar, promediar, ordenar y comparar.</translation>
    </message>
    <message>
        <source>I cannot tell what “{word}” applies to. I can leave out rows by a value, or find empty cells, but not find what the table has no row for.</source>
        <translation>No sé a qué se aplica «{word}». Puedo excluir filas según un valor o buscar celdas vacías, pero no encontrar algo para lo que la tabla no tiene fila.</translation>
    </message>
    <message>
        <source>Answer without “{words}”</source>
        <translation>Responder sin «{words}»</translation>
    </message>
    <message>
        <source>Nothing in the table matches “{words}”, so that played no part.</source>
        <translation>Nada en la tabla coincide con «{words}», así que no se tuvo en cuenta.</translation>
    </message>
    <message>
        <source>“{words}” was taken to mean “{name}”.</source>
        <translation>«{words}» se entendió como «{name}».</translation>
    </message>
    <message>
        <source>Other rows fit the question as well as “{label}” does.</source>
        <translation>Otras filas se ajustan a la pregunta tan bien como «{label}».</translation>
    </message>
    <message>
        <source>Total of {section}</source>
        <translation>Total de {section}</translation>
    </message>
    <message>
        <source>up to {day}</source>
        <translation>hasta el {day}</translation>
    </message>
    <message>
        <source>from {day} on</source>
        <translation>del {day} en adelante</translation>
    </message>
    <message>
        <source>in {period}</source>
        <translation>de {period}</translation>
    </message>
    <message>
        <source>from {first} to {last}</source>
        <translation>de {first} a {last}</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} row(s) with text such as “{text}” in {column} could not be counted there.</source>
        <translation>
            <numerusform>En {column} no se pudo contar {n:,} fila que tiene ahí texto como «{text}».</numerusform>
            <numerusform>En {column} no se pudieron contar {n:,} filas que tienen ahí texto como «{text}».</numerusform>
        </translation>
    </message>
    <message>
        <source>The dates in {column} are all {period}.</source>
        <translation>Todas las fechas en {column} son {period}.</translation>
    </message>
    <message numerus="yes">
        <source>This leaves out {n:,} row(s) with no currency.</source>
        <translation>
            <numerusform>No incluye {n:,} fila sin moneda.</numerusform>
            <numerusform>No incluye {n:,} filas sin moneda.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table covers more than one year, and all of them were counted.</source>
        <translation>La tabla abarca más de un año, y se contaron todos.</translation>
    </message>
    <message numerus="yes">
        <source>This lacks {n:,} file(s) in which no figure was found.</source>
        <translation>
            <numerusform>Falta {n:,} archivo en el que no se encontró ninguna cifra.</numerusform>
            <numerusform>Faltan {n:,} archivos en los que no se encontró ninguna cifra.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This rests on {n:,} row(s) with a cell to check. {note}</source>
        <translation>
            <numerusform>Esto se basa en {n:,} fila con una celda por comprobar. {note}</numerusform>
            <numerusform>Esto se basa en {n:,} filas con una celda por comprobar. {note}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This leaves out {n:,} cell(s) with no figure.</source>
        <translation>
            <numerusform>No incluye {n:,} celda sin cifra.</numerusform>
            <numerusform>No incluye {n:,} celdas sin cifra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out as totals: {rows}.</source>
        <translation>Filas excluidas por ser totales: {rows}.</translation>
    </message>
    <message>
        <source>The table’s own totals were not counted again.</source>
        <translation>Los totales de la propia tabla no se volvieron a contar.</translation>
    </message>
    <message>
        <source>The table’s own total of {column} is {stated}, which its rows do not add up to.</source>
        <translation>El total de {column} que da la propia tabla es {stated}, y no coincide con la suma de sus filas.</translation>
    </message>
    <message>
        <source>There is no figure for this: {what}.</source>
        <translation>No hay ninguna cifra para esto: {what}.</translation>
    </message>
    <message>
        <source>Amounts that the table has as negative were compared by their size.</source>
        <translation>Los importes que figuran como negativos en la tabla se compararon sin tener en cuenta el signo.</translation>
    </message>
    <message>
        <source>{amount} percentage points</source>
        <translation>{amount} puntos porcentuales</translation>
    </message>
    <message>
        <source>Up {size}</source>
        <translation>Aumento de {size}</translation>
    </message>
    <message>
        <source>Down {size}</source>
        <translation>Disminución de {size}</translation>
    </message>
    <message>
        <source>No change: {size}</source>
        <translation>Sin cambios: {size}</translation>
    </message>
    <message>
        <source>The change from {first} to {second}.</source>
        <translation>La variación de {first} a {second}.</translation>
    </message>
    <message>
        <source>A difference of {size}</source>
        <translation>Una diferencia de {size}</translation>
    </message>
    <message>
        <source>{first} is {size} less than {second}.</source>
        <translation>{first} es {size} menos que {second}.</translation>
    </message>
    <message>
        <source>{first} is {size} more than {second}.</source>
        <translation>{first} es {size} más que {second}.</translation>
    </message>
    <message>
        <source>{first}, divided by {second}.</source>
        <translation>{first}, dividido por {second}.</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Día</translation>
    </message>
    <message>
        <source>Week starting</source>
        <translation>Semana del</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
    <message>
        <source>Quarter</source>
        <translation>Trimestre</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Day of the week</source>
        <translation>Día de la semana</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>under</source>
        <translation>menor que</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>como máximo</translation>
    </message>
    <message>
        <source>over</source>
        <translation>mayor que</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>como mínimo</translation>
    </message>
    <message>
        <source>{figure} by {groups}</source>
        <translation>{figure} por {groups}</translation>
    </message>
    <message>
        <source>{figure} where {conditions}</source>
        <translation>{figure} donde {conditions}</translation>
    </message>
    <message>
        <source>{first} to {last}</source>
        <translation>{first} a {last}</translation>
    </message>
    <message>
        <source>{cells} divided by {other}</source>
        <translation>{cells} dividido por {other}</translation>
    </message>
    <message>
        <source>{cells} less {other}</source>
        <translation>{cells} menos {other}</translation>
    </message>
    <message>
        <source>Sum of {cells}</source>
        <translation>Suma de {cells}</translation>
    </message>
    <message>
        <source>Average of {cells}</source>
        <translation>Promedio de {cells}</translation>
    </message>
    <message>
        <source>Largest {cells}</source>
        <translation>Máximo de {cells}</translation>
    </message>
    <message>
        <source>Smallest {cells}</source>
        <translation>Mínimo de {cells}</translation>
    </message>
    <message>
        <source>Number of different values in {cells}</source>
        <translation>Número de valores distintos en {cells}</translation>
    </message>
    <message>
        <source>Number of rows</source>
        <translation>Número de filas</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>(en blanco)</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>una celda vacía</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>the label</source>
        <translation>la etiqueta</translation>
    </message>
    <message>
        <source>{column} is not {value}</source>
        <translation>{column} no es {value}</translation>
    </message>
    <message>
        <source>{column} is {value}</source>
        <translation>{column} es {value}</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more</source>
        <translation>
            <numerusform>{n:,} más</numerusform>
            <numerusform>{n:,} más</numerusform>
        </translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Global</translation>
    </message>
    <message numerus="yes">
        <source>The last {n:,} group(s) are left out of the list.</source>
        <translation>
            <numerusform>El último grupo se omite de la lista.</numerusform>
            <numerusform>Los últimos {n:,} grupos se omiten de la lista.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more tie with the last.</source>
        <translation>
            <numerusform>{n:,} más empata con el último.</numerusform>
            <numerusform>{n:,} más empatan con el último.</numerusform>
        </translation>
    </message>
    <message>
        <source>Largest first. {method}</source>
        <translation>De mayor a menor. {method}</translation>
    </message>
    <message>
        <source>Smallest first. {method}</source>
        <translation>De menor a mayor. {method}</translation>
    </message>
    <message numerus="yes">
        <source>The average of {n:,} sum(s). {method}</source>
        <translation>
            <numerusform>El promedio de {n:,} suma. {method}</numerusform>
            <numerusform>El promedio de {n:,} sumas. {method}</numerusform>
        </translation>
    </message>
    <message>
        <source>That cell is empty.</source>
        <translation>Esa celda está vacía.</translation>
    </message>
    <message>
        <source>As the table has it.</source>
        <translation>Tal como figura en la tabla.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>The latest row</source>
        <translation>La fila más reciente</translation>
    </message>
    <message>
        <source>The earliest row</source>
        <translation>La fila más antigua</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message numerus="yes">
        <source>The first {n:,} are listed.</source>
        <translation>
            <numerusform>Se muestra la primera.</numerusform>
            <numerusform>Se muestran las primeras {n:,}.</numerusform>
        </translation>
    </message>
    <message>
        <source>No figure</source>
        <translation>Sin cifra</translation>
    </message>
    <message numerus="yes">
        <source>{what}: all {n:,} row(s).</source>
        <translation>
            <numerusform>{what}: la única fila.</numerusform>
            <numerusform>{what}: las {n:,} filas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{what}: {some:,} of {n:,} row(s).</source>
        <translation>
            <numerusform>{what}: {some:,} de {n:,} fila.</numerusform>
            <numerusform>{what}: {some:,} de {n:,} filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table was made before {names} came.</source>
        <translation>La tabla se creó antes de agregar {names}.</translation>
    </message>
    <message>
        <source>The table has changed since this answer.</source>
        <translation>La tabla ha cambiado desde esta respuesta.</translation>
    </message>
    <message>
        <source>Ask again.</source>
        <translation>Vuelva a preguntar.</translation>
    </message>
    <message>
        <source>the table above</source>
        <translation>la tabla anterior</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} more row(s) are in the saved table.</source>
        <translation>
            <numerusform>Hay {n:,} fila más en la tabla guardada.</numerusform>
            <numerusform>Hay {n:,} filas más en la tabla guardada.</numerusform>
        </translation>
    </message>
    <message>
        <source>Could not write the index of {name}</source>
        <translation>No se pudo escribir el índice de {name}</translation>
    </message>
    <message>
        <source>Could not remove the index of {name}</source>
        <translation>No se pudo quitar el índice de {name}</translation>
    </message>
    <message>
        <source>The disk is full, so {name} could not be indexed.</source>
        <translation>El disco está lleno, así que no se pudo indexar {name}.</translation>
    </message>
    <message>
        <source>The index of {name} cannot be used: {why}.</source>
        <translation>No se puede usar el índice de {name}: {why}.</translation>
    </message>
    <message>
        <source>Check the disk, then try again.</source>
        <translation>Compruebe el disco y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The index of {name} was damaged, and is being made again.</source>
        <translation>El índice de {name} estaba dañado y se está creando de nuevo.</translation>
    </message>
    <message>
        <source>Ask again when the folder has been read.</source>
        <translation>Vuelva a preguntar cuando se haya leído la carpeta.</translation>
    </message>
    <message>
        <source>{path} is not a folder, or is out of reach.</source>
        <translation>{path} no es una carpeta o está inaccesible.</translation>
    </message>
    <message>
        <source>Choose the folder that holds the files.</source>
        <translation>Elija la carpeta que contiene los archivos.</translation>
    </message>
    <message>
        <source>it does not answer</source>
        <translation>no responde</translation>
    </message>
    <message>
        <source>The file has changed since, or its folder is no longer remembered.</source>
        <translation>El archivo ha cambiado desde entonces, o su carpeta ya no se recuerda.</translation>
    </message>
    <message>
        <source>In {where}</source>
        <translation>En {where}</translation>
    </message>
    <message>
        <source>No folder is remembered as “{name}”.</source>
        <translation>No se recuerda ninguna carpeta como «{name}».</translation>
    </message>
    <message>
        <source>Run “hearthside folders list” to see their names.</source>
        <translation>Ejecute «hearthside folders list» para ver sus nombres.</translation>
    </message>
    <message numerus="yes">
        <source>A folder&apos;s name has from 1 to {n} characters.</source>
        <translation>
            <numerusform>El nombre de una carpeta debe tener de 1 a {n} carácter.</numerusform>
            <numerusform>El nombre de una carpeta debe tener de 1 a {n} caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another folder is remembered as “{name}”.</source>
        <translation>Ya se recuerda otra carpeta como «{name}».</translation>
    </message>
    <message>
        <source>Could not remember {name}</source>
        <translation>No se pudo recordar {name}</translation>
    </message>
    <message>
        <source>Your organization provides the folder {name}.</source>
        <translation>Su organización proporciona la carpeta {name}.</translation>
    </message>
    <message>
        <source>You can switch it off for a chat, or ask your IT department.</source>
        <translation>Puede desactivarla para un chat o consultar a su departamento de TI.</translation>
    </message>
    <message>
        <source>Could not forget {name}</source>
        <translation>No se pudo olvidar {name}</translation>
    </message>
    <message>
        <source>It is only in the cloud, and was not downloaded. Right-click it, and choose to keep it on this device.</source>
        <translation>Solo está en la nube y no se descargó. Haga clic en él con el botón derecho y elija «Mantener siempre en este dispositivo».</translation>
    </message>
    <message>
        <source>Its drive is out of reach, so its files are as they were last read.</source>
        <translation>Su unidad está inaccesible, así que los archivos están tal como se leyeron la última vez.</translation>
    </message>
    <message>
        <source>It is a link to a folder, or a device. Remember what it leads to instead.</source>
        <translation>Es un vínculo a una carpeta, o un dispositivo. En su lugar, agregue la carpeta a la que apunta.</translation>
    </message>
    <message>
        <source>The folder {name} is out of reach: {reason}.</source>
        <translation>La carpeta {name} está inaccesible: {reason}.</translation>
    </message>
    <message>
        <source>Connect to its drive or network. If it has moved, forget it and add it again.</source>
        <translation>Conéctese a su unidad o a su red. Si se ha movido, elija Olvidar y vuelva a agregarla.</translation>
    </message>
    <message>
        <source>it cannot be found</source>
        <translation>no se encuentra</translation>
    </message>
    <message>
        <source>It could not be opened: {reason}.</source>
        <translation>No se pudo abrir: {reason}.</translation>
    </message>
    <message numerus="yes">
        <source>The folder {name} has over {n:,} files.</source>
        <translation>
            <numerusform>La carpeta {name} tiene más de {n:,} archivo.</numerusform>
            <numerusform>La carpeta {name} tiene más de {n:,} archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remember the folders inside it that you need instead.</source>
        <translation>En su lugar, agregue las subcarpetas que necesite.</translation>
    </message>
    <message>
        <source>{name} may be about this, but was not read: {why}</source>
        <translation>{name} podría tratar de esto, pero no se leyó: {why}</translation>
    </message>
    <message>
        <source>another folder is in its place</source>
        <translation>hay otra carpeta en su lugar</translation>
    </message>
    <message>
        <source>a drive inside it is not connected</source>
        <translation>una unidad que contiene no está conectada</translation>
    </message>
    <message>
        <source>Hearthside failed to index it.</source>
        <translation>Hearthside no pudo indexarlo.</translation>
    </message>
    <message>
        <source>Reading file {number:,} of {total:,}</source>
        <translation>Leyendo el archivo {number:,} de {total:,}</translation>
    </message>
    <message>
        <source>Indexing file {number:,} of {total:,} by meaning</source>
        <translation>Indexando por significado el archivo {number:,} de {total:,}</translation>
    </message>
    <message>
        <source>{doing}, about {time} left</source>
        <translation>{doing}, quedan aprox. {time}</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Paused while the battery is low</source>
        <translation>En pausa mientras quede poca batería</translation>
    </message>
    <message>
        <source>This model counts positions in a way that is not known.</source>
        <translation>Este modelo cuenta las posiciones de una forma desconocida.</translation>
    </message>
    <message>
        <source>The model&apos;s tokenizer is damaged.</source>
        <translation>El tokenizador del modelo está dañado.</translation>
    </message>
    <message>
        <source>Get its files again.</source>
        <translation>Vuelva a obtener sus archivos.</translation>
    </message>
    <message>
        <source>This model cuts text into tokens in a way that is not known.</source>
        <translation>Este modelo divide el texto en tokens de una forma desconocida.</translation>
    </message>
    <message>
        <source>The download of {name} arrived damaged, and was thrown away.</source>
        <translation>La descarga de {name} llegó dañada y se descartó.</translation>
    </message>
    <message>
        <source>Try again. If it happens again, ask your IT department whether downloads are altered.</source>
        <translation>Vuelva a intentarlo. Si ocurre de nuevo, pregunte a su departamento de TI si se modifican las descargas.</translation>
    </message>
    <message>
        <source>The download from {host} broke off ({cause}).</source>
        <translation>Se interrumpió la descarga desde {host} ({cause}).</translation>
    </message>
    <message>
        <source>Check the connection and try again: it will go on from where it stopped. If it keeps failing, ask your IT department for Hearthside&apos;s offline edition.</source>
        <translation>Compruebe la conexión y vuelva a intentarlo: continuará desde donde se detuvo. Si sigue fallando, pida a su departamento de TI la edición sin conexión de Hearthside.</translation>
    </message>
    <message>
        <source>This model is in {count} parts, and {name} is missing.</source>
        <translation>Este modelo está en {count} partes, y falta {name}.</translation>
    </message>
    <message>
        <source>Put all of its parts in one folder.</source>
        <translation>Ponga todas sus partes en una misma carpeta.</translation>
    </message>
    <message>
        <source>{name} is not named as the part of a split model that it is.</source>
        <translation>{name} es parte de un modelo dividido, pero su nombre no lo refleja.</translation>
    </message>
    <message>
        <source>Give the parts their own names back, which end like “-00001-of-00003.gguf”.</source>
        <translation>Devuelva a las partes sus nombres originales, que terminan en algo como «-00001-of-00003.gguf».</translation>
    </message>
    <message>
        <source>{name} holds no model weights.</source>
        <translation>{name} no contiene los pesos de ningún modelo.</translation>
    </message>
    <message>
        <source>The model file {path} is missing.</source>
        <translation>Falta el archivo de modelo {path}.</translation>
    </message>
    <message>
        <source>Put it back, get the model again, or choose another model.</source>
        <translation>Devuélvalo a su lugar, vuelva a obtener el modelo o elija otro.</translation>
    </message>
    <message>
        <source>The model file {path} cannot be read ({reason}).</source>
        <translation>No se puede leer el archivo de modelo {path} ({reason}).</translation>
    </message>
    <message>
        <source>Choose a file that ends in .gguf and that you may open.</source>
        <translation>Elija un archivo que termine en .gguf y que tenga permiso para abrir.</translation>
    </message>
    <message>
        <source>{name} is a web page, not a GGUF model: the download was probably blocked.</source>
        <translation>{name} es una página web, no un modelo GGUF: probablemente se bloqueó la descarga.</translation>
    </message>
    <message>
        <source>{name} is not a GGUF model.</source>
        <translation>{name} no es un modelo GGUF.</translation>
    </message>
    <message>
        <source>{name} is empty, not a GGUF model.</source>
        <translation>{name} está vacío; no es un modelo GGUF.</translation>
    </message>
    <message>
        <source>Choose a model file in the GGUF format.</source>
        <translation>Elija un archivo de modelo en formato GGUF.</translation>
    </message>
    <message>
        <source>{name} is in a version of GGUF that Hearthside cannot read.</source>
        <translation>{name} está en una versión de GGUF que Hearthside no puede leer.</translation>
    </message>
    <message>
        <source>Get a current copy of the model, or choose another model.</source>
        <translation>Obtenga una copia actual del modelo o elija otro.</translation>
    </message>
    <message>
        <source>{name} is cut short: it has {count:,} of {needed:,} bytes.</source>
        <translation>{name} está incompleto: tiene {count:,} de {needed:,} bytes.</translation>
    </message>
    <message>
        <source>That repository has too many files to list.</source>
        <translation>Ese repositorio tiene demasiados archivos para mostrarlos.</translation>
    </message>
    <message>
        <source>Download the model in your browser, then add the file from a disk.</source>
        <translation>Descargue el modelo con el navegador y agregue el archivo desde el disco.</translation>
    </message>
    <message>
        <source>{repository} is given only to people who have signed in.</source>
        <translation>{repository} solo se entrega a quienes han iniciado sesión.</translation>
    </message>
    <message>
        <source>Download it in your browser, then add the file from a disk.</source>
        <translation>Descárguelo con el navegador y agregue el archivo desde el disco.</translation>
    </message>
    <message>
        <source>The hub has no public model called {repository}, or refused to show it ({cause}).</source>
        <translation>Hugging Face no tiene ningún modelo público llamado {repository}, o se negó a mostrarlo ({cause}).</translation>
    </message>
    <message>
        <source>Check the name, or paste the address of the model&apos;s page. If it is right, ask your IT department whether the hub is blocked.</source>
        <translation>Compruebe el nombre o pegue la dirección de la página del modelo. Si es correcto, pregunte a su departamento de TI si Hugging Face está bloqueado.</translation>
    </message>
    <message>
        <source>The hub&apos;s answer is not a list of files.</source>
        <translation>La respuesta de Hugging Face no es una lista de archivos.</translation>
    </message>
    <message>
        <source>{repository} has no file that Hearthside can run.</source>
        <translation>{repository} no tiene ningún archivo que Hearthside pueda ejecutar.</translation>
    </message>
    <message>
        <source>Look for a copy of the model with “GGUF” in its name.</source>
        <translation>Busque una copia del modelo con «GGUF» en el nombre.</translation>
    </message>
    <message>
        <source>{repository} has no {wanted}.</source>
        <translation>{repository} no tiene {wanted}.</translation>
    </message>
    <message>
        <source>Choose from: {names}.</source>
        <translation>Elija entre: {names}.</translation>
    </message>
    <message>
        <source>The maker&apos;s own files, which Hearthside makes smaller on this computer.</source>
        <translation>Los archivos originales del creador, que Hearthside reduce en este equipo.</translation>
    </message>
    <message>
        <source>{host} refused to send this model ({cause}).</source>
        <translation>{host} se negó a enviar este modelo ({cause}).</translation>
    </message>
    <message>
        <source>{host} refused the request ({cause}).</source>
        <translation>{host} rechazó la solicitud ({cause}).</translation>
    </message>
    <message>
        <source>Choose another model, or add a file from a disk.</source>
        <translation>Elija otro modelo o agregue un archivo desde el disco.</translation>
    </message>
    <message>
        <source>{host} is busy, and asks Hearthside to wait for {time}.</source>
        <translation>{host} está ocupado y pide a Hearthside que espere {time}.</translation>
    </message>
    <message>
        <source>Try again later. If it goes on, ask your IT department for the offline edition.</source>
        <translation>Vuelva a intentarlo más tarde. Si el problema continúa, pida a su departamento de TI la edición sin conexión.</translation>
    </message>
    <message>
        <source>{host} could not be reached ({cause}).</source>
        <translation>No se pudo conectar con {host} ({cause}).</translation>
    </message>
    <message>
        <source>Check the connection and try again.</source>
        <translation>Compruebe la conexión y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>{host} answered with a web page in place of the model, probably your network&apos;s sign-in page or filter.</source>
        <translation>{host} respondió con una página web en lugar del modelo, probablemente la página de inicio de sesión o el filtro de su red.</translation>
    </message>
    <message>
        <source>Sign in to the network and try again.</source>
        <translation>Inicie sesión en la red y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>You can ask your IT department to allow {host}, or for Hearthside&apos;s offline edition, which comes with a model.</source>
        <translation>Puede pedir a su departamento de TI que permita {host}, o que le dé la edición sin conexión de Hearthside, que incluye un modelo.</translation>
    </message>
    <message>
        <source>{asked} sent the request on to {host}.</source>
        <translation>{asked} redirigió la solicitud a {host}.</translation>
    </message>
    <message>
        <source>Could not save {name}</source>
        <translation>No se pudo guardar {name}</translation>
    </message>
    <message>
        <source>it has not answered yet</source>
        <translation>aún no ha respondido</translation>
    </message>
    <message>
        <source>Could not copy {name}</source>
        <translation>No se pudo copiar {name}</translation>
    </message>
    <message>
        <source>Could not add {name}</source>
        <translation>No se pudo agregar {name}</translation>
    </message>
    <message>
        <source>The folder {name} holds several models.</source>
        <translation>La carpeta {name} contiene varios modelos.</translation>
    </message>
    <message>
        <source>The folder {name} holds no model.</source>
        <translation>La carpeta {name} no contiene ningún modelo.</translation>
    </message>
    <message>
        <source>Choose a .gguf file, or a folder with .safetensors files in it.</source>
        <translation>Elija un archivo .gguf o una carpeta que contenga archivos .safetensors.</translation>
    </message>
    <message>
        <source>{name} is damaged.</source>
        <translation>{name} está dañado.</translation>
    </message>
    <message>
        <source>Get another copy of it.</source>
        <translation>Obtenga otra copia.</translation>
    </message>
    <message>
        <source>{name} changed while it was being read, or went out of reach.</source>
        <translation>{name} cambió mientras se leía, o quedó inaccesible.</translation>
    </message>
    <message>
        <source>Wait until it has been saved or downloaded in full, then add it again.</source>
        <translation>Espere a que se guarde o se descargue por completo y vuelva a agregarlo.</translation>
    </message>
    <message>
        <source>{name} is damaged: its file has changed since it was installed.</source>
        <translation>{name} está dañado: su archivo ha cambiado desde que se instaló.</translation>
    </message>
    <message>
        <source>Get the model again, or add its file again.</source>
        <translation>Vuelva a obtener el modelo o a agregar su archivo.</translation>
    </message>
    <message>
        <source>{model_id} is still being changed or moved.</source>
        <translation>{model_id} aún se está modificando o moviendo.</translation>
    </message>
    <message>
        <source>Wait for that to end, or stop it, then remove the model.</source>
        <translation>Espere a que termine o detenga el proceso, y luego quite el modelo.</translation>
    </message>
    <message>
        <source>Could not remove {model_id}</source>
        <translation>No se pudo quitar {model_id}</translation>
    </message>
    <message>
        <source>This model needs {size} of disk space, and {size_2} is free.</source>
        <translation>Este modelo necesita {size} de espacio en disco, y hay {size_2} libres.</translation>
    </message>
    <message>
        <source>Free some space, move the models to another disk, or choose a smaller model.</source>
        <translation>Libere espacio, mueva los modelos a otro disco o elija un modelo más pequeño.</translation>
    </message>
    <message>
        <source>Could not move the models to {chosen}</source>
        <translation>No se pudieron mover los modelos a {chosen}</translation>
    </message>
    <message>
        <source>That folder is inside the models&apos; own.</source>
        <translation>Esa carpeta está dentro de la de los modelos.</translation>
    </message>
    <message>
        <source>Choose one elsewhere.</source>
        <translation>Elija una en otro lugar.</translation>
    </message>
    <message>
        <source>Could not remove the old copies in {old}</source>
        <translation>No se pudieron quitar las copias antiguas de {old}</translation>
    </message>
    <message>
        <source>The models need {size}, and that disk has {size_2} free.</source>
        <translation>Los modelos necesitan {size}, y ese disco tiene {size_2} libres.</translation>
    </message>
    <message>
        <source>Choose another disk, or remove a model first. Nothing has been moved.</source>
        <translation>Elija otro disco o quite antes un modelo. No se ha movido nada.</translation>
    </message>
    <message>
        <source>The copy of {name} came out damaged.</source>
        <translation>La copia de {name} resultó dañada.</translation>
    </message>
    <message>
        <source>Choose another disk. Nothing has been moved.</source>
        <translation>Elija otro disco. No se ha movido nada.</translation>
    </message>
    <message>
        <source>This model&apos;s file is in Ollama&apos;s own format, which only Ollama can run.</source>
        <translation>El archivo de este modelo está en el formato propio de Ollama, que solo Ollama puede ejecutar.</translation>
    </message>
    <message>
        <source>Choose another model. Or start Ollama, and add {address} as an office server.</source>
        <translation>Elija otro modelo. O bien, inicie Ollama y agregue {address} como servidor de la oficina.</translation>
    </message>
    <message>
        <source>Waiting for another change to the models to end</source>
        <translation>Esperando a que termine otro cambio en los modelos</translation>
    </message>
    <message>
        <source>Preparing the model for this computer</source>
        <translation>Preparando el modelo para este equipo</translation>
    </message>
    <message>
        <source>The server is busy. Trying again in {time}</source>
        <translation>El servidor está ocupado. Nuevo intento en {time}</translation>
    </message>
    <message>
        <source>Waiting for the connection. Trying again in {time}</source>
        <translation>Esperando la conexión. Nuevo intento en {time}</translation>
    </message>
    <message>
        <source>Downloading {done} of {total}</source>
        <translation>Descargando {done} de {total}</translation>
    </message>
    <message>
        <source>Checking {done} of {total}</source>
        <translation>Comprobando {done} de {total}</translation>
    </message>
    <message>
        <source>Copying {done} of {total}</source>
        <translation>Copiando {done} de {total}</translation>
    </message>
    <message>
        <source>Downloading {done} of {total}, about {time} left</source>
        <translation>Descargando {done} de {total}, quedan aprox. {time}</translation>
    </message>
    <message>
        <source>Checking {done} of {total}, about {time} left</source>
        <translation>Comprobando {done} de {total}, quedan aprox. {time}</translation>
    </message>
    <message>
        <source>Copying {done} of {total}, about {time} left</source>
        <translation>Copiando {done} de {total}, quedan aprox. {time}</translation>
    </message>
    <message>
        <source>The smallest, and badly damaged by it.</source>
        <translation>El más pequeño, y muy deteriorado por ello.</translation>
    </message>
    <message>
        <source>Very small, and makes many more mistakes.</source>
        <translation>Muy pequeño, y comete muchos más errores.</translation>
    </message>
    <message>
        <source>Small, and makes noticeably more mistakes.</source>
        <translation>Pequeño, y comete bastantes más errores.</translation>
    </message>
    <message>
        <source>The usual balance: nearly as good as the original, at a third of the size.</source>
        <translation>El equilibrio habitual: casi tan bueno como el original, con un tercio del tamaño.</translation>
    </message>
    <message>
        <source>A little more exact than the usual, and larger and slower.</source>
        <translation>Algo más exacto que el habitual, y más grande y lento.</translation>
    </message>
    <message>
        <source>Hard to tell from the original, and slower.</source>
        <translation>Difícil de distinguir del original, y más lento.</translation>
    </message>
    <message>
        <source>As good as the original, at twice the usual size and half the speed.</source>
        <translation>Tan bueno como el original, con el doble del tamaño habitual y la mitad de velocidad.</translation>
    </message>
    <message>
        <source>The original numbers. Far larger and slower, and no better in use.</source>
        <translation>Los números originales. Mucho más grande y lento, y no mejor en la práctica.</translation>
    </message>
    <message>
        <source>Nearly as good as the original, and the quickest kind on a processor.</source>
        <translation>Casi tan bueno como el original, y el tipo más rápido en un procesador.</translation>
    </message>
    <message>
        <source>Its name does not say how it was made smaller.</source>
        <translation>Su nombre no indica cómo se redujo.</translation>
    </message>
    <message>
        <source>Get the file again.</source>
        <translation>Vuelva a obtener el archivo.</translation>
    </message>
    <message>
        <source>{name} has been made smaller in a way that Hearthside cannot read.</source>
        <translation>{name} se redujo de una forma que Hearthside no puede leer.</translation>
    </message>
    <message>
        <source>Choose the model&apos;s original files, or a copy with “GGUF” in its name.</source>
        <translation>Elija los archivos originales del modelo o una copia con «GGUF» en el nombre.</translation>
    </message>
    <message>
        <source>The model&apos;s folder has no {name}.</source>
        <translation>La carpeta del modelo no contiene {name}.</translation>
    </message>
    <message>
        <source>Copy all of the model&apos;s files into it.</source>
        <translation>Copie en ella todos los archivos del modelo.</translation>
    </message>
    <message>
        <source>Hearthside converts only models of the Llama family, and this is {kind}.</source>
        <translation>Hearthside solo convierte modelos de la familia Llama, y este es {kind}.</translation>
    </message>
    <message>
        <source>Hearthside converts only models of the Llama family, and this is of another kind.</source>
        <translation>Hearthside solo convierte modelos de la familia Llama, y este es de otro tipo.</translation>
    </message>
    <message>
        <source>A part of the model is missing ({theirs}).</source>
        <translation>Falta una parte del modelo ({theirs}).</translation>
    </message>
    <message>
        <source>Copy all of the model&apos;s .safetensors files into its folder.</source>
        <translation>Copie todos los archivos .safetensors del modelo en su carpeta.</translation>
    </message>
    <message>
        <source>This model has a part that is not known ({unknown}).</source>
        <translation>Este modelo tiene una parte desconocida ({unknown}).</translation>
    </message>
    <message>
        <source>The model&apos;s files do not fit together ({part}).</source>
        <translation>Los archivos del modelo no concuerdan entre sí ({part}).</translation>
    </message>
    <message>
        <source>Get all of the model&apos;s files again.</source>
        <translation>Vuelva a obtener todos los archivos del modelo.</translation>
    </message>
    <message>
        <source>The most knowledgeable, for a powerful computer.</source>
        <translation>El que más sabe, para un equipo potente.</translation>
    </message>
    <message>
        <source>For demanding questions, in many languages.</source>
        <translation>Para preguntas exigentes, en muchos idiomas.</translation>
    </message>
    <message>
        <source>For writing and editing, in many languages.</source>
        <translation>Para redactar y editar, en muchos idiomas.</translation>
    </message>
    <message>
        <source>An all-rounder for office work, in many languages.</source>
        <translation>Versátil para el trabajo de oficina, en muchos idiomas.</translation>
    </message>
    <message>
        <source>For everyday writing, in many languages.</source>
        <translation>Para la redacción cotidiana, en muchos idiomas.</translation>
    </message>
    <message>
        <source>Light and quick, for everyday questions in many languages.</source>
        <translation>Ligero y rápido, para preguntas cotidianas en muchos idiomas.</translation>
    </message>
    <message>
        <source>For simple questions and drafts, in English.</source>
        <translation>Para preguntas y borradores sencillos, en inglés.</translation>
    </message>
    <message>
        <source>Tiny and very quick, but often wrong. English only.</source>
        <translation>Diminuto y muy rápido, pero se equivoca a menudo. Solo en inglés.</translation>
    </message>
    <message>
        <source>For testing Hearthside itself.</source>
        <translation>Para probar el propio Hearthside.</translation>
    </message>
    <message>
        <source>Finds passages by their meaning, in many languages.</source>
        <translation>Encuentra fragmentos por su significado, en muchos idiomas.</translation>
    </message>
    <message>
        <source>Checks statements against the passages that they cite, in English.</source>
        <translation>Coteja las afirmaciones con los fragmentos que citan, en inglés.</translation>
    </message>
    <message>
        <source>Transcribes recordings with fewer mistakes, above all in languages other than English.</source>
        <translation>Transcribe grabaciones con menos errores, sobre todo en idiomas distintos del inglés.</translation>
    </message>
    <message>
        <source>Transcribes recordings quickly. It is best at clear English.</source>
        <translation>Transcribe grabaciones rápidamente. Funciona mejor con un inglés claro.</translation>
    </message>
    <message>
        <source>{name} has failed on this GPU before.</source>
        <translation>{name} ya ha fallado antes en esta GPU.</translation>
    </message>
    <message>
        <source>{name} crashed when it was tried, so it was not loaded.</source>
        <translation>{name} se cerró inesperadamente al probarlo, así que no se cargó.</translation>
    </message>
    <message>
        <source>{name} wrote nonsense when it was tried: it may be damaged.</source>
        <translation>{name} escribió cosas sin sentido al probarlo: puede estar dañado.</translation>
    </message>
    <message>
        <source>The GPU would not take {name}.</source>
        <translation>La GPU no admitió {name}.</translation>
    </message>
    <message>
        <source>{name} failed when it was tried: it may be damaged.</source>
        <translation>{name} falló al probarlo: puede estar dañado.</translation>
    </message>
    <message>
        <source>The GPU failed to run this model, so it runs on the processor. To try again, choose the GPU in the settings.</source>
        <translation>La GPU no pudo ejecutar este modelo, así que se ejecuta en el procesador. Para volver a intentarlo, elija la GPU en Configuración.</translation>
    </message>
    <message>
        <source>The context is {context:,} tokens, so that the model fits on the GPU.</source>
        <translation>El contexto es de {context:,} tokens, para que el modelo quepa en la GPU.</translation>
    </message>
    <message>
        <source>No usable GPU was found, so the model runs on the processor.</source>
        <translation>No se encontró ninguna GPU utilizable, así que el modelo se ejecuta en el procesador.</translation>
    </message>
    <message>
        <source>The GPU has too little free memory for this model, so it runs on the processor.</source>
        <translation>La GPU no tiene suficiente memoria libre para este modelo, así que se ejecuta en el procesador.</translation>
    </message>
    <message>
        <source>{name} can hold {trained:,} tokens at most, so that is used.</source>
        <translation>{name} admite {trained:,} tokens como máximo, así que se usa ese valor.</translation>
    </message>
    <message>
        <source>{name} needs about {needed} of memory, and {free} is free. It could make the whole computer slow.</source>
        <translation>{name} necesita aprox. {needed} de memoria, y hay {free} libres. Podría hacer más lento todo el equipo.</translation>
    </message>
    <message>
        <source>Close other programs, or choose a smaller model or context.</source>
        <translation>Cierre otros programas, o elija un modelo o un contexto más pequeño.</translation>
    </message>
    <message>
        <source>That is not a server&apos;s address.</source>
        <translation>Esa no es la dirección de un servidor.</translation>
    </message>
    <message>
        <source>It begins with https:// or http://, and has no name, password or question mark in it.</source>
        <translation>Debe empezar por https:// o http://, y no llevar nombre de usuario, contraseña ni signo de interrogación.</translation>
    </message>
    <message>
        <source>{short_name} on {host}</source>
        <translation>{short_name} en {host}</translation>
    </message>
    <message>
        <source>Office server {host}</source>
        <translation>Servidor de la oficina {host}</translation>
    </message>
    <message>
        <source>Your messages and documents are sent to the office server {host}.</source>
        <translation>Sus mensajes y documentos se envían al servidor de la oficina {host}.</translation>
    </message>
    <message>
        <source>Your messages and documents are sent to the office server {host}, without encryption.</source>
        <translation>Sus mensajes y documentos se envían al servidor de la oficina {host}, sin cifrar.</translation>
    </message>
    <message>
        <source>The office server {host} holds {context:,} tokens at most, so that is used.</source>
        <translation>El servidor de la oficina {host} admite {context:,} tokens como máximo, así que se usa ese valor.</translation>
    </message>
    <message>
        <source>Check the disk and the folder&apos;s permissions, then try again.</source>
        <translation>Compruebe el disco y los permisos de la carpeta, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Move that file aside to start with no chats; it has not been changed.</source>
        <translation>Mueva ese archivo a otro lugar para empezar sin chats; no se ha modificado.</translation>
    </message>
    <message>
        <source>The disk is full, so your chats could not be written.</source>
        <translation>El disco está lleno, así que no se pudieron guardar sus chats.</translation>
    </message>
    <message>
        <source>Another program is holding your chats ({path}).</source>
        <translation>Otro programa tiene bloqueados sus chats ({path}).</translation>
    </message>
    <message>
        <source>Close it, then try again.</source>
        <translation>Ciérrelo y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The disk failed to read or write your chats ({path}).</source>
        <translation>El disco falló al leer o escribir sus chats ({path}).</translation>
    </message>
    <message>
        <source>Your chats ({path}) could not be opened.</source>
        <translation>No se pudieron abrir sus chats ({path}).</translation>
    </message>
    <message>
        <source>Your chats ({path}) are read-only.</source>
        <translation>Sus chats ({path}) son de solo lectura.</translation>
    </message>
    <message>
        <source>Could not open {path}</source>
        <translation>No se pudo abrir {path}</translation>
    </message>
    <message>
        <source>Could not write {target}</source>
        <translation>No se pudo escribir {target}</translation>
    </message>
    <message>
        <source>{path} belongs to another program.</source>
        <translation>{path} pertenece a otro programa.</translation>
    </message>
    <message>
        <source>Your chats were saved by a newer version of Hearthside.</source>
        <translation>Sus chats se guardaron con una versión más reciente de Hearthside.</translation>
    </message>
    <message>
        <source>Install the newest version to open them; they have not been changed.</source>
        <translation>Instale la versión más reciente para abrirlos; no se han modificado.</translation>
    </message>
    <message>
        <source>Could not back up your chats</source>
        <translation>No se pudo hacer una copia de seguridad de sus chats</translation>
    </message>
    <message>
        <source>The file that holds your chats ({path}) is damaged.</source>
        <translation>El archivo que contiene sus chats ({path}) está dañado.</translation>
    </message>
    <message>
        <source>Close Hearthside and open it again: it will restore the last backup.</source>
        <translation>Cierre Hearthside y vuelva a abrirlo: restaurará la última copia de seguridad.</translation>
    </message>
    <message>
        <source>Could not remove a chat&apos;s cache</source>
        <translation>No se pudo quitar la caché de un chat</translation>
    </message>
    <message>
        <source>Could not remove the copy of a document</source>
        <translation>No se pudo quitar la copia de un documento</translation>
    </message>
    <message>
        <source>Could not restore from {source}</source>
        <translation>No se pudo restaurar desde {source}</translation>
    </message>
    <message>
        <source>{name} is not a file of Hearthside&apos;s chats, or is damaged.</source>
        <translation>{name} no es un archivo de chats de Hearthside, o está dañado.</translation>
    </message>
    <message>
        <source>Choose a file that was made with “Save all chats”. Your own chats are unharmed.</source>
        <translation>Elija un archivo creado con «Guardar todos los chats». Sus propios chats están intactos.</translation>
    </message>
    <message>
        <source>The disk has no room for these chats.</source>
        <translation>No hay espacio en el disco para estos chats.</translation>
    </message>
    <message>
        <source>Could not use {parent}</source>
        <translation>No se pudo usar {parent}</translation>
    </message>
    <message>
        <source>Could not remove an old copy of your chats</source>
        <translation>No se pudo quitar una copia antigua de sus chats</translation>
    </message>
    <message>
        <source>Could not restore your chats</source>
        <translation>No se pudieron restaurar sus chats</translation>
    </message>
    <message>
        <source>What this quoted was erased when {name} was forgotten.</source>
        <translation>Lo que se citaba aquí se borró al olvidar {name}.</translation>
    </message>
    <message>
        <source>This answer was in doubt.</source>
        <translation>Esta respuesta era dudosa.</translation>
    </message>
    <message>
        <source>The file that holds your chats was removed or changed by another program.</source>
        <translation>Otro programa quitó o modificó el archivo que contiene sus chats.</translation>
    </message>
    <message>
        <source>Hearthside has put your chats back. Check the latest ones.</source>
        <translation>Hearthside ha restaurado sus chats. Compruebe los más recientes.</translation>
    </message>
    <message>
        <source>The file that holds your chats was damaged or missing, so the backup from {moment} was restored, with all that could be saved of what came after.</source>
        <translation>El archivo que contiene sus chats estaba dañado o faltaba, así que se restauró la copia de seguridad del {moment}, con todo lo posterior que se pudo rescatar.</translation>
    </message>
    <message numerus="yes">
        <source>The file that holds your chats had lost some, so {n:,} chat(s) came back from a backup.</source>
        <translation>
            <numerusform>El archivo que contiene sus chats había perdido algunos, así que se recuperó {n:,} chat de una copia de seguridad.</numerusform>
            <numerusform>El archivo que contiene sus chats había perdido algunos, así que se recuperaron {n:,} chats de una copia de seguridad.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file that holds your chats was damaged, and there was no backup of it. All that could be saved is here.</source>
        <translation>El archivo que contiene sus chats estaba dañado y no había copia de seguridad. Aquí está todo lo que se pudo rescatar.</translation>
    </message>
    <message>
        <source>The damaged file is kept as {kept_aside}, in case IT can recover more.</source>
        <translation>El archivo dañado se conserva como {kept_aside}, por si el departamento de TI puede recuperar más.</translation>
    </message>
    <message>
        <source>Check your latest chats.</source>
        <translation>Compruebe sus chats más recientes.</translation>
    </message>
    <message>
        <source>Could not remove a damaged copy of your chats</source>
        <translation>No se pudo quitar una copia dañada de sus chats</translation>
    </message>
    <message>
        <source>The chat is deleted, but traces of it are still on the disk.</source>
        <translation>El chat se eliminó, pero aún quedan rastros de él en el disco.</translation>
    </message>
    <message>
        <source>Close other programs that use your chats. Hearthside tries again at its next start.</source>
        <translation>Cierre los demás programas que usan sus chats. Hearthside volverá a intentarlo la próxima vez que se inicie.</translation>
    </message>
    <message>
        <source>Add documents</source>
        <translation>Agregar documentos</translation>
    </message>
    <message>
        <source>Get the speech model?</source>
        <translation>¿Obtener el modelo de voz?</translation>
    </message>
    <message>
        <source>Download and transcribe</source>
        <translation>Descargar y transcribir</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Cancel editing (Esc)</source>
        <translation>Cancelar la edición (Esc)</translation>
    </message>
    <message>
        <source>Editing your message. The earlier version is kept.</source>
        <translation>Está editando su mensaje. La versión anterior se conserva.</translation>
    </message>
    <message>
        <source>Add a document (Ctrl+O)</source>
        <translation>Agregar un documento (Ctrl+O)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Stop reading</source>
        <translation>Detener la lectura</translation>
    </message>
    <message>
        <source>Ask a question, or press Enter for a summary</source>
        <translation>Pregunte, o presione Intro para obtener un resumen</translation>
    </message>
    <message>
        <source>Ask, or drop a document</source>
        <translation>Pregunte o suelte un documento</translation>
    </message>
    <message>
        <source>Dictate (Ctrl+D)</source>
        <translation>Dictar (Ctrl+D)</translation>
    </message>
    <message>
        <source>Stop dictating (Ctrl+D)</source>
        <translation>Detener el dictado (Ctrl+D)</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Detener (Esc)</translation>
    </message>
    <message>
        <source>Send (Enter)</source>
        <translation>Enviar (Intro)</translation>
    </message>
    <message numerus="yes">
        <source>File {number:,} of {n:,}</source>
        <translation>
            <numerusform>Archivo {number:,} de {n:,}</numerusform>
            <numerusform>Archivo {number:,} de {n:,}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reading file {number:,} of {n:,}… {place}</source>
        <translation>
            <numerusform>Leyendo el archivo {number:,} de {n:,}… {place}</numerusform>
            <numerusform>Leyendo el archivo {number:,} de {n:,}… {place}</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading… {place}</source>
        <translation>Leyendo… {place}</translation>
    </message>
    <message>
        <source>Writing down what you said…</source>
        <translation>Escribiendo lo que ha dicho…</translation>
    </message>
    <message>
        <source>Listening</source>
        <translation>Escuchando</translation>
    </message>
    <message>
        <source>To dictate on this computer, Hearthside needs the speech model {model} ({size}). Your voice is never sent anywhere, or kept.</source>
        <translation>Para dictar en este equipo, Hearthside necesita el modelo de voz {model} ({size}). Su voz nunca se envía a ninguna parte ni se guarda.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Dictation stops by itself after {time}.</source>
        <translation>El dictado se detiene automáticamente después de {time}.</translation>
    </message>
    <message>
        <source>Listening… {time}</source>
        <translation>Escuchando… {time}</translation>
    </message>
    <message>
        <source>The microphone stopped sending sound.</source>
        <translation>El micrófono dejó de enviar sonido.</translation>
    </message>
    <message>
        <source>No words were heard. Try closer to the microphone.</source>
        <translation>No se oyó ninguna palabra. Pruebe más cerca del micrófono.</translation>
    </message>
    <message>
        <source>The microphone gave no sound.</source>
        <translation>El micrófono no captó ningún sonido.</translation>
    </message>
    <message>
        <source>How loud it is</source>
        <translation>Nivel de sonido</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Done dictating</source>
        <translation>Terminar el dictado</translation>
    </message>
    <message>
        <source>This will be sent as soon as the files have been read.</source>
        <translation>Se enviará en cuanto se hayan leído los archivos.</translation>
    </message>
    <message>
        <source>Type a message first, then send it.</source>
        <translation>Escriba primero un mensaje y luego envíelo.</translation>
    </message>
    <message>
        <source>Stop the reply</source>
        <translation>Detener la respuesta</translation>
    </message>
    <message>
        <source>You can send this once the reply has finished.</source>
        <translation>Podrá enviarlo cuando termine la respuesta.</translation>
    </message>
    <message>
        <source>Paste your text or drop a file, then press Enter.</source>
        <translation>Pegue el texto o suelte un archivo y presione Intro.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Your edit was discarded.</source>
        <translation>Se descartó su edición.</translation>
    </message>
    <message>
        <source>{name} is no longer in a remembered folder.</source>
        <translation>{name} ya no está en una carpeta recordada.</translation>
    </message>
    <message>
        <source>Find it, and drop it here.</source>
        <translation>Búsquelo y suéltelo aquí.</translation>
    </message>
    <message>
        <source>Chat list (Ctrl+B)</source>
        <translation>Lista de chats (Ctrl+B)</translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>Nuevo chat</translation>
    </message>
    <message>
        <source>Instructions: on</source>
        <translation>Instrucciones: sí</translation>
    </message>
    <message>
        <source>Instructions for this chat (Ctrl+I)</source>
        <translation>Instrucciones para este chat (Ctrl+I)</translation>
    </message>
    <message numerus="yes">
        <source>That is too much to paste: the limit is {n:,} characters.</source>
        <translation>
            <numerusform>Es demasiado texto para pegar: el límite es de {n:,} carácter.</numerusform>
            <numerusform>Es demasiado texto para pegar: el límite es de {n:,} caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the text as a file, then drop the file here.</source>
        <translation>Guarde el texto en un archivo y suéltelo aquí.</translation>
    </message>
    <message>
        <source>That text was only blank space, and was left out.</source>
        <translation>Ese texto solo tenía espacios en blanco y se omitió.</translation>
    </message>
    <message>
        <source>That text is too long for the message box, so it was added as “{name}”.</source>
        <translation>Ese texto es demasiado largo para el cuadro de mensaje, así que se agregó como «{name}».</translation>
    </message>
    <message>
        <source>See as tokens</source>
        <translation>Ver como tokens</translation>
    </message>
    <message>
        <source>Open settings</source>
        <translation>Abrir Configuración</translation>
    </message>
    <message>
        <source>Private chat: it is never saved, and is gone when you close Hearthside.</source>
        <translation>Chat privado: nunca se guarda y desaparece al cerrar Hearthside.</translation>
    </message>
    <message>
        <source>Your message in “{title}” was too long to send.</source>
        <translation>Su mensaje en «{title}» era demasiado largo para enviarlo.</translation>
    </message>
    <message>
        <source>Open that chat</source>
        <translation>Abrir ese chat</translation>
    </message>
    <message>
        <source>Add it as a document</source>
        <translation>Agregar como documento</translation>
    </message>
    <message>
        <source>Models make mistakes. Check anything that matters.</source>
        <translation>Los modelos cometen errores. Compruebe todo lo importante.</translation>
    </message>
    <message>
        <source>There is no model to answer yet.</source>
        <translation>Aún no hay ningún modelo que responda.</translation>
    </message>
    <message>
        <source>Get one, and your message will be here.</source>
        <translation>Obtenga uno; su mensaje seguirá aquí.</translation>
    </message>
    <message>
        <source>Get a model</source>
        <translation>Obtener un modelo</translation>
    </message>
    <message>
        <source>Draft an email</source>
        <translation>Redactar un correo</translation>
    </message>
    <message>
        <source>Write a short, polite email that </source>
        <translation>Escribe un correo breve y cortés que </translation>
    </message>
    <message>
        <source>Explain something</source>
        <translation>Explicar algo</translation>
    </message>
    <message>
        <source>Explain in plain words: </source>
        <translation>Explica con palabras sencillas: </translation>
    </message>
    <message>
        <source>A document, scan or email</source>
        <translation>Un documento, escaneo o correo</translation>
    </message>
    <message>
        <source>A summary, then answers to your questions</source>
        <translation>Un resumen y respuestas a sus preguntas</translation>
    </message>
    <message>
        <source>A spreadsheet</source>
        <translation>Una hoja de cálculo</translation>
    </message>
    <message>
        <source>Figures, such as “total by department”</source>
        <translation>Cifras, como «total by department»</translation>
    </message>
    <message>
        <source>A pile of invoices</source>
        <translation>Un montón de facturas</translation>
    </message>
    <message>
        <source>One table of suppliers, dates and totals</source>
        <translation>Una tabla de proveedores, fechas y totales</translation>
    </message>
    <message>
        <source>Two versions of a file</source>
        <translation>Dos versiones de un archivo</translation>
    </message>
    <message>
        <source>Every change between them</source>
        <translation>Todos los cambios entre ellas</translation>
    </message>
    <message>
        <source>A recording</source>
        <translation>Una grabación</translation>
    </message>
    <message>
        <source>A transcript and minutes</source>
        <translation>Una transcripción y un acta</translation>
    </message>
    <message>
        <source>How can I help?</source>
        <translation>¿En qué puedo ayudar?</translation>
    </message>
    <message>
        <source>Or work on a text of any length</source>
        <translation>O trabaje con un texto de cualquier extensión</translation>
    </message>
    <message>
        <source>Summarize a document</source>
        <translation>Resumir un documento</translation>
    </message>
    <message>
        <source>Ask a question below, or drop your files here.</source>
        <translation>Haga una pregunta abajo o suelte aquí sus archivos.</translation>
    </message>
    <message>
        <source>Ask about {names}, or drop a document.</source>
        <translation>Pregunte sobre {names} o suelte un documento.</translation>
    </message>
    <message>
        <source>Everything stays on this computer.</source>
        <translation>Todo se queda en este equipo.</translation>
    </message>
    <message>
        <source>Your own…</source>
        <translation>Personalizar…</translation>
    </message>
    <message>
        <source>Hearthside was still copying. Paste again in a moment.</source>
        <translation>Hearthside aún estaba copiando. Vuelva a pegar en un momento.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Contraseña</translation>
    </message>
    <message>
        <source>The password is not stored. The text is kept with this chat.</source>
        <translation>La contraseña no se guarda. El texto se conserva con este chat.</translation>
    </message>
    <message>
        <source>Enter the password</source>
        <translation>Escriba la contraseña</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The model keeps these in view however long the chat grows.</source>
        <translation>El modelo las tiene presentes por mucho que se alargue el chat.</translation>
    </message>
    <message>
        <source>Instructions for this chat</source>
        <translation>Instrucciones para este chat</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Libro de Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Word document (*.docx)</source>
        <translation>Documento de Word (*.docx)</translation>
    </message>
    <message>
        <source>PowerPoint presentation (*.pptx)</source>
        <translation>Presentación de PowerPoint (*.pptx)</translation>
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
        <translation>Texto sin formato (*.txt)</translation>
    </message>
    <message>
        <source>Subtitles (*.srt)</source>
        <translation>Subtítulos (*.srt)</translation>
    </message>
    <message>
        <source>Subtitles for the web (*.vtt)</source>
        <translation>Subtítulos para la web (*.vtt)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Página web (*.html)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Hearthside chats (*.zip)</source>
        <translation>Chats de Hearthside (*.zip)</translation>
    </message>
    <message>
        <source>The reply could not be printed.</source>
        <translation>No se pudo imprimir la respuesta.</translation>
    </message>
    <message>
        <source>Check the printer, or save the reply as a PDF and print that.</source>
        <translation>Compruebe la impresora, o guarde la respuesta como PDF e imprímalo.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Se envió a la impresora.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>Elegir otro nombre</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Se guardó como {name}.</translation>
    </message>
    <message>
        <source>There is already a file called {name}.</source>
        <translation>Ya existe un archivo llamado {name}.</translation>
    </message>
    <message>
        <source>Choose another name, or choose that file to replace it.</source>
        <translation>Elija otro nombre, o elija ese archivo para reemplazarlo.</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>Guardando {name}…</translation>
    </message>
    <message>
        <source>Nothing was saved as {name}.</source>
        <translation>No se guardó nada como {name}.</translation>
    </message>
    <message>
        <source>The chat has been deleted, or is no longer open.</source>
        <translation>El chat se eliminó o ya no está abierto.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>For example: Answer briefly, in British English.</source>
        <translation>Por ejemplo: Responde con brevedad, en español.</translation>
    </message>
    <message>
        <source>Only the start is shown.</source>
        <translation>Solo se muestra el principio.</translation>
    </message>
    <message>
        <source>Only the start is shown. If you change it and save, the rest is removed.</source>
        <translation>Solo se muestra el principio. Si lo cambia y guarda, se quitará el resto.</translation>
    </message>
    <message>
        <source>That is too long for instructions. Paste it into the message box instead.</source>
        <translation>Es demasiado largo para las instrucciones. Péguelo en el cuadro de mensaje.</translation>
    </message>
    <message>
        <source>Something went wrong in Hearthside. It is not anything that you did.</source>
        <translation>Se produjo un error en Hearthside. No se debe a nada que usted haya hecho.</translation>
    </message>
    <message>
        <source>Try again. The details are in the log, which Settings can open.</source>
        <translation>Vuelva a intentarlo. Los detalles están en el registro, que puede abrir desde Configuración.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Set by your organization</source>
        <translation>Establecido por su organización</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Your organization chooses which models can be used.</source>
        <translation>Su organización decide qué modelos se pueden usar.</translation>
    </message>
    <message>
        <source>Your organization chooses which models can be used, and has turned downloads off.</source>
        <translation>Su organización decide qué modelos se pueden usar y ha desactivado las descargas.</translation>
    </message>
    <message numerus="yes">
        <source>Your organization deletes a chat that has not been used for {n:,} day(s).</source>
        <translation>
            <numerusform>Su organización elimina los chats que llevan {n:,} día sin usarse.</numerusform>
            <numerusform>Su organización elimina los chats que llevan {n:,} días sin usarse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your organization takes care of updates.</source>
        <translation>Su organización se encarga de las actualizaciones.</translation>
    </message>
    <message>
        <source>This file has changed since. These are the words that were quoted.</source>
        <translation>Este archivo ha cambiado desde entonces. Estas son las palabras que se citaron.</translation>
    </message>
    <message>
        <source>This file is no longer in its folder. These are the words that were quoted.</source>
        <translation>Este archivo ya no está en su carpeta. Estas son las palabras que se citaron.</translation>
    </message>
    <message>
        <source>Its folder is not remembered here. These are the words that were quoted.</source>
        <translation>Su carpeta no se recuerda aquí. Estas son las palabras que se citaron.</translation>
    </message>
    <message>
        <source>Its folder is out of reach, so this is the file as it was last read.</source>
        <translation>Su carpeta está inaccesible, así que este es el archivo tal como se leyó la última vez.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>Abrir su carpeta</translation>
    </message>
    <message>
        <source>Close the document (Esc)</source>
        <translation>Cerrar el documento (Esc)</translation>
    </message>
    <message>
        <source>See it now</source>
        <translation>Ver la versión actual</translation>
    </message>
    <message>
        <source>{at} of {count}</source>
        <translation>{at} de {count}</translation>
    </message>
    <message>
        <source>Show text</source>
        <translation>Ver texto</translation>
    </message>
    <message>
        <source>Show page</source>
        <translation>Ver página</translation>
    </message>
    <message>
        <source>This chat has no picture of the page, so its text is shown.</source>
        <translation>Este chat no tiene una imagen de la página, así que se muestra su texto.</translation>
    </message>
    <message>
        <source>The page could not be drawn, so its text is shown. Its password is not kept.</source>
        <translation>No se pudo dibujar la página, así que se muestra su texto. La contraseña no se guarda.</translation>
    </message>
    <message>
        <source>The page could not be drawn, so its text is shown.</source>
        <translation>No se pudo dibujar la página, así que se muestra su texto.</translation>
    </message>
    <message>
        <source>~{tokens:,} tokens</source>
        <translation>~{tokens:,} tokens</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Questions about spreadsheets are understood only in English.</source>
        <translation>Las preguntas sobre hojas de cálculo solo se entienden en inglés.</translation>
    </message>
    <message numerus="yes">
        <source>Not all of it was read: {n:,} remark(s).</source>
        <translation>
            <numerusform>No se leyó todo: {n:,} observación.</numerusform>
            <numerusform>No se leyó todo: {n:,} observaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Resume transcribing {name}</source>
        <translation>Reanudar la transcripción de {name}</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Open {name}</source>
        <translation>Abrir {name}</translation>
    </message>
    <message>
        <source>Proofread, shorten or translate {name}</source>
        <translation>Revisar, acortar o traducir {name}</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Quitar {name}</translation>
    </message>
    <message>
        <source>{faulty:,} not read in full</source>
        <translation>{faulty:,} sin leer por completo</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Remove these files</source>
        <translation>Quitar estos archivos</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>The other program did not hand over a file or any text.</source>
        <translation>El otro programa no entregó ningún archivo ni texto.</translation>
    </message>
    <message>
        <source>This happens with the new Outlook and with web pages. Save the attachment or the message to a folder, then drag it here from there.</source>
        <translation>Esto ocurre con el nuevo Outlook y con las páginas web. Guarde el archivo adjunto o el mensaje en una carpeta y arrástrelo desde allí.</translation>
    </message>
    <message>
        <source>That is a link, and Hearthside does not fetch anything from the web.</source>
        <translation>Eso es un vínculo, y Hearthside no obtiene nada de la web.</translation>
    </message>
    <message>
        <source>Download the file, or save the page as a PDF, then drop that here.</source>
        <translation>Descargue el archivo, o guarde la página como PDF, y suéltelo aquí.</translation>
    </message>
    <message>
        <source>Attachment{extension}</source>
        <translation>Adjunto{extension}</translation>
    </message>
    <message>
        <source>The mail program did not hand {name} over.</source>
        <translation>El programa de correo no entregó {name}.</translation>
    </message>
    <message>
        <source>Save it to a folder, then drop it here.</source>
        <translation>Guárdelo en una carpeta y suéltelo aquí.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>The document&apos;s text</source>
        <translation>Texto del documento</translation>
    </message>
    <message>
        <source>Progress of {name}</source>
        <translation>Progreso de {name}</translation>
    </message>
    <message>
        <source>Forget {name}</source>
        <translation>Olvidar {name}</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} not read in full</source>
        <translation>
            <numerusform>{n:,} sin leer por completo</numerusform>
            <numerusform>{n:,} sin leer por completo</numerusform>
        </translation>
    </message>
    <message>
        <source>What could not be read in {name}</source>
        <translation>Lo que no se pudo leer en {name}</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>{doing}. You can ask already.</source>
        <translation>{doing}. Ya puede preguntar.</translation>
    </message>
    <message>
        <source>{files}, as of {moment}</source>
        <translation>{files}, a fecha de {moment}</translation>
    </message>
    <message>
        <source>Not read yet</source>
        <translation>Aún sin leer</translation>
    </message>
    <message>
        <source>Checking for changes…</source>
        <translation>Buscando cambios…</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} file(s) waiting to be read</source>
        <translation>
            <numerusform>{n:,} archivo pendiente de lectura</numerusform>
            <numerusform>{n:,} archivos pendientes de lectura</numerusform>
        </translation>
    </message>
    <message>
        <source>{files}, up to date</source>
        <translation>{files}, al día</translation>
    </message>
    <message>
        <source>Hearthside reads these folders once and keeps up with their changes, so that any chat can answer from them. The files are never changed.</source>
        <translation>Hearthside lee estas carpetas una vez y se mantiene al día de sus cambios, para que cualquier chat pueda responder a partir de ellas. Los archivos nunca se modifican.</translation>
    </message>
    <message>
        <source>No folder yet. Add the one with your handbook or your contracts, or drop it here.</source>
        <translation>Aún no hay carpetas. Agregue la que contiene su manual o sus contratos, o suéltela aquí.</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Carpetas</translation>
    </message>
    <message>
        <source>Check for changes</source>
        <translation>Buscar cambios</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Agregar carpeta…</translation>
    </message>
    <message>
        <source>Back to the chat</source>
        <translation>Volver al chat</translation>
    </message>
    <message>
        <source>Remember a folder</source>
        <translation>Recordar una carpeta</translation>
    </message>
    <message>
        <source>Looking at {name}…</source>
        <translation>Examinando {name}…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Forget {name}?</source>
        <translation>¿Olvidar {name}?</translation>
    </message>
    <message>
        <source>Hearthside erases what it has read there, and the quotes from it in your chats. Your questions and the model&apos;s answers stay. The files are not touched.</source>
        <translation>Hearthside borra lo que ha leído allí y las citas de esa carpeta que haya en sus chats. Sus preguntas y las respuestas del modelo se conservan. Los archivos no se tocan.</translation>
    </message>
    <message>
        <source>Forgot {name}.</source>
        <translation>Se olvidó {name}.</translation>
    </message>
    <message>
        <source>Forgetting {name}…</source>
        <translation>Olvidando {name}…</translation>
    </message>
    <message>
        <source>Folders: off</source>
        <translation>Carpetas: no</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} folder(s)</source>
        <translation>
            <numerusform>{n:,} carpeta</numerusform>
            <numerusform>{n:,} carpetas</numerusform>
        </translation>
    </message>
    <message>
        <source>This chat answers from: {names}</source>
        <translation>Este chat responde a partir de: {names}</translation>
    </message>
    <message>
        <source>This chat uses no folder</source>
        <translation>Este chat no usa ninguna carpeta</translation>
    </message>
    <message>
        <source>Manage folders…</source>
        <translation>Administrar carpetas…</translation>
    </message>
    <message>
        <source>This is all that the model wrote, before Hearthside checked it and put it together.</source>
        <translation>Esto es todo lo que escribió el modelo, antes de que Hearthside lo comprobara y lo organizara.</translation>
    </message>
    <message>
        <source>No odds were kept for this reply, so it is shown as the chosen model would split it.</source>
        <translation>No se guardaron las probabilidades de esta respuesta, así que se muestra como la dividiría el modelo elegido.</translation>
    </message>
    <message>
        <source>Inside this reply</source>
        <translation>Esta respuesta por dentro</translation>
    </message>
    <message>
        <source>Your draft as tokens</source>
        <translation>Su borrador como tokens</translation>
    </message>
    <message>
        <source>Type a message first, to see its tokens.</source>
        <translation>Escriba primero un mensaje para ver sus tokens.</translation>
    </message>
    <message>
        <source>{name} as tokens</source>
        <translation>{name} como tokens</translation>
    </message>
    <message>
        <source>Tokens depend on the model, and there is none yet.</source>
        <translation>Los tokens dependen del modelo, y aún no hay ninguno.</translation>
    </message>
    <message>
        <source>The shading is how likely the model found each token, not whether it is true. A confident model can be wrong.</source>
        <translation>El sombreado indica la probabilidad que el modelo dio a cada token, no si es cierto. Un modelo puede estar seguro y equivocarse.</translation>
    </message>
    <message>
        <source>A model reads and writes in tokens: whole words, or parts of them.</source>
        <translation>Un modelo lee y escribe en tokens: palabras enteras o partes de ellas.</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Cargando…</translation>
    </message>
    <message>
        <source>Point at a token, or use the arrow keys.</source>
        <translation>Señale un token o use las teclas de dirección.</translation>
    </message>
    <message>
        <source>Earlier tokens</source>
        <translation>Tokens anteriores</translation>
    </message>
    <message>
        <source>Later tokens</source>
        <translation>Tokens siguientes</translation>
    </message>
    <message numerus="yes">
        <source>From {start:,} of {n:,} token(s)</source>
        <translation>
            <numerusform>Desde el {start:,} de {n:,} token</numerusform>
            <numerusform>Desde el {start:,} de {n:,} tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n:,} token(s)</source>
        <translation>
            <numerusform>{n:,} token</numerusform>
            <numerusform>{n:,} tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>What the shading means</source>
        <translation>Qué significa el sombreado</translation>
    </message>
    <message>
        <source>{seconds:,.1f} s</source>
        <translation>{seconds:,.1f} s</translation>
    </message>
    <message>
        <source>Why was this slow?</source>
        <translation>¿Por qué tardó?</translation>
    </message>
    <message>
        <source>Sure (70% or more)</source>
        <translation>Seguro (70&#xa0;% o más)</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Dudoso</translation>
    </message>
    <message>
        <source>A guess (under 30%)</source>
        <translation>Conjetura (menos del 30&#xa0;%)</translation>
    </message>
    <message>
        <source>Tokens. Use the left and right arrows to go through them</source>
        <translation>Tokens. Use las flechas izquierda y derecha para recorrerlos</translation>
    </message>
    <message>
        <source>{name} is token {names}</source>
        <translation>{name} es el token {names}</translation>
    </message>
    <message numerus="yes">
        <source>{name} {percent}, for the least likely of its {n} tokens</source>
        <translation>
            <numerusform>{name} {percent}, para su único token</numerusform>
            <numerusform>{name} {percent}, para el menos probable de sus {n} tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>Runners-up: {rivals}</source>
        <translation>Alternativas: {rivals}</translation>
    </message>
    <message>
        <source>Nothing else came close.</source>
        <translation>Ninguna otra opción estuvo cerca.</translation>
    </message>
    <message>
        <source>under 0.1%</source>
        <translation>menos del 0.1&#xa0;%</translation>
    </message>
    <message>
        <source>Hearthside plays several people asking at once, with your own documents, and measures how long each would wait. Close other programs first, and do not chat while it runs.</source>
        <translation>Hearthside simula que varias personas preguntan a la vez, con los documentos de usted, y mide cuánto esperaría cada una. Cierre antes los demás programas y no use el chat durante la prueba.</translation>
    </message>
    <message>
        <source>Only questions</source>
        <translation>Solo preguntas</translation>
    </message>
    <message>
        <source>Mostly questions</source>
        <translation>Sobre todo preguntas</translation>
    </message>
    <message>
        <source>Half and half</source>
        <translation>Mitad y mitad</translation>
    </message>
    <message>
        <source>Only summaries</source>
        <translation>Solo resúmenes</translation>
    </message>
    <message>
        <source>Size a rollout</source>
        <translation>Medir la capacidad</translation>
    </message>
    <message>
        <source>tokens/s</source>
        <translation>tokens/s</translation>
    </message>
    <message>
        <source>s</source>
        <comment>The unit of a field that holds seconds</comment>
        <translation>s</translation>
    </message>
    <message>
        <source>Progress of the test</source>
        <translation>Progreso de la prueba</translation>
    </message>
    <message>
        <source>Run the test</source>
        <translation>Iniciar la prueba</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Guardar el informe…</translation>
    </message>
    <message>
        <source>Reading {number} of {count} {place}</source>
        <translation>Leyendo {number} de {count} {place}</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Iniciando</translation>
    </message>
    <message>
        <source>The documents are still being read.</source>
        <translation>Aún se están leyendo los documentos.</translation>
    </message>
    <message>
        <source>Try again in a moment.</source>
        <translation>Vuelva a intentarlo en un momento.</translation>
    </message>
    <message>
        <source>The test needs a document.</source>
        <translation>La prueba necesita un documento.</translation>
    </message>
    <message>
        <source>Add one or more that people work with.</source>
        <translation>Agregue uno o varios de los que usa el personal.</translation>
    </message>
    <message>
        <source>There is no model to test.</source>
        <translation>No hay ningún modelo que probar.</translation>
    </message>
    <message>
        <source>Go back, and get one.</source>
        <translation>Vuelva atrás y obtenga uno.</translation>
    </message>
    <message>
        <source>There is no model yet.</source>
        <translation>Aún no hay ningún modelo.</translation>
    </message>
    <message>
        <source>Model: {name}.</source>
        <translation>Modelo: {name}.</translation>
    </message>
    <message>
        <source>It runs on this computer.</source>
        <translation>Se ejecuta en este equipo.</translation>
    </message>
    <message>
        <source>Sizing report</source>
        <translation>Informe de capacidad</translation>
    </message>
    <message>
        <source>What they ask for</source>
        <translation>Qué piden</translation>
    </message>
    <message>
        <source>Slowest reply allowed</source>
        <translation>Velocidad mínima permitida</translation>
    </message>
    <message>
        <source>Longest wait allowed</source>
        <translation>Espera máxima permitida</translation>
    </message>
    <message>
        <source>Add documents…</source>
        <translation>Agregar documentos…</translation>
    </message>
    <message>
        <source>or drop them here</source>
        <translation>o suéltelos aquí</translation>
    </message>
    <message>
        <source>Back to the models</source>
        <translation>Volver a los modelos</translation>
    </message>
    <message numerus="yes">
        <source>Running {n:,} user(s)</source>
        <translation>
            <numerusform>Probando con {n:,} usuario</numerusform>
            <numerusform>Probando con {n:,} usuarios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Running {n:,} user(s), about {duration} left</source>
        <translation>
            <numerusform>Probando con {n:,} usuario, quedan aprox. {duration}</numerusform>
            <numerusform>Probando con {n:,} usuarios, quedan aprox. {duration}</numerusform>
        </translation>
    </message>
    <message>
        <source>Chart: {title}. The table below has its figures.</source>
        <translation>Gráfico: {title}. Sus cifras están en la tabla siguiente.</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>Hasta ahora</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Documentos</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>Conversación</translation>
    </message>
    <message>
        <source>Your draft</source>
        <translation>Su borrador</translation>
    </message>
    <message>
        <source>Kept for the reply</source>
        <translation>Para la respuesta</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>The context is how much the model can keep in view at once.
When it fills up, the oldest messages leave its view. They stay in the chat.</source>
        <translation>El contexto es cuánto puede tener presente el modelo a la vez.
Cuando se llena, deja de ver los mensajes más antiguos, que siguen en el chat.</translation>
    </message>
    <message>
        <source>The model no longer sees this chat&apos;s oldest messages.</source>
        <translation>El modelo ya no ve los mensajes más antiguos de este chat.</translation>
    </message>
    <message>
        <source>Tokens in the context</source>
        <translation>Tokens en el contexto</translation>
    </message>
    <message>
        <source>See your draft as tokens</source>
        <translation>Ver el borrador como tokens</translation>
    </message>
    <message>
        <source>Not counted yet</source>
        <translation>Aún sin contar</translation>
    </message>
    <message>
        <source>Needs a loaded model</source>
        <translation>Requiere un modelo cargado</translation>
    </message>
    <message>
        <source>Your draft is too long to send</source>
        <translation>El borrador es demasiado largo para enviarlo</translation>
    </message>
    <message>
        <source>Full: older messages will make room</source>
        <translation>Lleno: los mensajes antiguos cederán espacio</translation>
    </message>
    <message>
        <source>Room for {pages}</source>
        <translation>Espacio para {pages}</translation>
    </message>
    <message numerus="yes">
        <source>About {used:,} of {n:,} tokens</source>
        <translation>
            <numerusform>Aprox. {used:,} de {n:,} token</numerusform>
            <numerusform>Aprox. {used:,} de {n:,} tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{used:,} of {n:,} tokens</source>
        <translation>
            <numerusform>{used:,} de {n:,} token</numerusform>
            <numerusform>{used:,} de {n:,} tokens</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for another chat&apos;s reply to finish…</source>
        <translation>Esperando a que termine la respuesta de otro chat…</translation>
    </message>
    <message>
        <source>Reading, about {duration} left…</source>
        <translation>Leyendo, quedan aprox. {duration}…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>Cargando el modelo…</translation>
    </message>
    <message>
        <source>Get more models…</source>
        <translation>Obtener más modelos…</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <comment>what the model is doing now</comment>
        <translation>Razonando</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Esperando</translation>
    </message>
    <message>
        <source>Waiting for another chat&apos;s reply to finish</source>
        <translation>Esperando a que termine la respuesta de otro chat</translation>
    </message>
    <message>
        <source>Show the meters</source>
        <translation>Mostrar los medidores</translation>
    </message>
    <message>
        <source>{figure} tokens/s</source>
        <translation>{figure} tokens/s</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Sin modelo</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>Medidores</translation>
    </message>
    <message>
        <source>Fold away</source>
        <translation>Contraer</translation>
    </message>
    <message>
        <source>Fold the meters away</source>
        <translation>Contraer los medidores</translation>
    </message>
    <message>
        <source>Slowed by other programs</source>
        <translation>Más lento por otros programas</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>A token is about three quarters of a word.
10 a second feels like conversation.</source>
        <translation>Un token equivale a unos tres cuartos de palabra.
10 por segundo es el ritmo de una conversación.</translation>
    </message>
    <message>
        <source>Measured as it writes</source>
        <translation>Se mide al escribir</translation>
    </message>
    <message>
        <source>First token after {waited:.1f} s</source>
        <translation>Primer token tras {waited:.1f} s</translation>
    </message>
    <message>
        <source>{figure} tokens a second</source>
        <translation>{figure} tokens por segundo</translation>
    </message>
    <message>
        <source>{figure} tokens a second. Slowed by other programs</source>
        <translation>{figure} tokens por segundo. Más lento por otros programas</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Cargando</translation>
    </message>
    <message>
        <source>Load it anyway</source>
        <translation>Cargar de todos modos</translation>
    </message>
    <message>
        <source>Enter the key</source>
        <translation>Escribir la clave</translation>
    </message>
    <message>
        <source>Get it again</source>
        <translation>Volver a obtenerlo</translation>
    </message>
    <message>
        <source>Choose another model</source>
        <translation>Elegir otro modelo</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>Sin cargar</translation>
    </message>
    <message>
        <source>Resting</source>
        <translation>En reposo</translation>
    </message>
    <message>
        <source>Resting to free memory. It wakes when you type.</source>
        <translation>En reposo para liberar memoria. Se activa cuando usted escribe.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Hearthside closed unexpectedly with {name}, so it has not been loaded.</source>
        <translation>Hearthside se cerró inesperadamente con {name}, así que no se ha cargado.</translation>
    </message>
    <message>
        <source>Your chats are safe. If it happens again, choose a smaller model.</source>
        <translation>Sus chats están a salvo. Si vuelve a ocurrir, elija un modelo más pequeño.</translation>
    </message>
    <message>
        <source>Load it again</source>
        <translation>Volver a cargarlo</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Helper models find and check answers in your files better. The download is {size}.</source>
        <translation>Los modelos auxiliares encuentran y comprueban mejor las respuestas en sus archivos. La descarga es de {size}.</translation>
    </message>
    <message>
        <source>Get the helpers</source>
        <translation>Obtener los auxiliares</translation>
    </message>
    <message>
        <source>Getting the helper models for questions about files. You can chat meanwhile.</source>
        <translation>Obteniendo los modelos auxiliares para las preguntas sobre archivos. Mientras tanto, puede usar el chat.</translation>
    </message>
    <message>
        <source>See progress</source>
        <translation>Ver el progreso</translation>
    </message>
    <message>
        <source>They find the right passage even when you ask in other words.</source>
        <translation>Encuentran el fragmento adecuado aunque pregunte con otras palabras.</translation>
    </message>
    <message>
        <source>They check English answers against your files.</source>
        <translation>Cotejan las respuestas en inglés con sus archivos.</translation>
    </message>
    <message>
        <source>{size} on disk</source>
        <translation>{size} en disco</translation>
    </message>
    <message>
        <source>Check the files</source>
        <translation>Comprobar los archivos</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Quitarlos</translation>
    </message>
    <message>
        <source>Provided for everyone on this computer</source>
        <translation>Para todos los usuarios de este equipo</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>Recomendado</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Instalado</translation>
    </message>
    <message>
        <source>Helper models</source>
        <translation>Modelos auxiliares</translation>
    </message>
    <message>
        <source>The helper models are ready.</source>
        <translation>Los modelos auxiliares están listos.</translation>
    </message>
    <message>
        <source>Get them again</source>
        <translation>Volver a obtenerlos</translation>
    </message>
    <message>
        <source>Remove the helper models?</source>
        <translation>¿Quitar los modelos auxiliares?</translation>
    </message>
    <message>
        <source>This frees {size}. Passages will then be found only by their words, and statements checked less well.</source>
        <translation>Se liberarán {size}. Los fragmentos solo se encontrarán por sus palabras, y las afirmaciones se comprobarán peor.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Name or link</source>
        <translation>Nombre o vínculo</translation>
    </message>
    <message>
        <source>Kind of file</source>
        <translation>Tipo de archivo</translation>
    </message>
    <message>
        <source>One model comes in several sizes. Fewer bits make it quicker, and a little less exact.</source>
        <translation>Un mismo modelo viene en varios tamaños. Con menos bits es más rápido y algo menos exacto.</translation>
    </message>
    <message>
        <source>Paste the address of a model&apos;s page, or its name.</source>
        <translation>Pegue la dirección de la página de un modelo, o su nombre.</translation>
    </message>
    <message>
        <source>Get a model from Hugging Face</source>
        <translation>Obtener un modelo de Hugging Face</translation>
    </message>
    <message>
        <source>Look it up</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Asking the hub…</source>
        <translation>Consultando Hugging Face…</translation>
    </message>
    <message>
        <source>Recommended for this computer</source>
        <translation>Recomendado para este equipo</translation>
    </message>
    <message>
        <source>{size} download</source>
        <translation>Descarga de {size}</translation>
    </message>
    <message>
        <source>{size} download, {installed} once installed</source>
        <translation>Descarga de {size}, {installed} una vez instalado</translation>
    </message>
    <message>
        <source>Paused at {size} of {total}</source>
        <translation>En pausa: {size} de {total}</translation>
    </message>
    <message>
        <source>Finding the right model for this computer…</source>
        <translation>Buscando el modelo adecuado para este equipo…</translation>
    </message>
    <message>
        <source>There is no model yet</source>
        <translation>Aún no hay ningún modelo</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>From {origin}.</source>
        <translation>Procede de {origin}.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Check the file</source>
        <translation>Comprobar el archivo</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>En uso</translation>
    </message>
    <message>
        <source>Office server</source>
        <translation>Servidor de la oficina</translation>
    </message>
    <message>
        <source>Used where it is</source>
        <translation>Se usa donde está</translation>
    </message>
    <message>
        <source>Found in {origin}. It is used where it is, with no download.</source>
        <translation>Encontrado en {origin}. Se usa donde está, sin descargarlo.</translation>
    </message>
    <message>
        <source>Already on this computer</source>
        <translation>Ya está en este equipo</translation>
    </message>
    <message>
        <source>Only Ollama can run this file, and your organization forbids that.</source>
        <translation>Solo Ollama puede ejecutar este archivo, y su organización lo prohíbe.</translation>
    </message>
    <message>
        <source>Needs Ollama</source>
        <translation>Requiere Ollama</translation>
    </message>
    <message>
        <source>Only Ollama can run this file. Hearthside can use it while Ollama is open.</source>
        <translation>Solo Ollama puede ejecutar este archivo. Hearthside puede usarlo mientras Ollama esté abierto.</translation>
    </message>
    <message>
        <source>Use through Ollama…</source>
        <translation>Usar con Ollama…</translation>
    </message>
    <message>
        <source>Too slow or large for this computer</source>
        <translation>Demasiado lento o grande para este equipo</translation>
    </message>
    <message>
        <source>The best model that can be had instead</source>
        <translation>La mejor alternativa disponible</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Plus {size} for finding and checking answers in your files</source>
        <translation>Más {size} para encontrar y comprobar respuestas en sus archivos</translation>
    </message>
    <message>
        <source>Its key is forgotten. Your chats stay as they are.</source>
        <translation>Se olvidará su clave. Los chats quedan como están.</translation>
    </message>
    <message>
        <source>Its file stays where it is. Your chats stay as they are.</source>
        <translation>Su archivo se queda donde está. Los chats quedan como están.</translation>
    </message>
    <message>
        <source>This frees {size}. Your chats stay as they are.</source>
        <translation>Se liberarán {size}. Los chats quedan como están.</translation>
    </message>
    <message>
        <source>Remove {name}?</source>
        <translation>¿Quitar {name}?</translation>
    </message>
    <message>
        <source>While it is in use: Your messages and documents are sent to the office server {host}.</source>
        <translation>Mientras esté en uso: sus mensajes y documentos se envían al servidor de la oficina {host}.</translation>
    </message>
    <message>
        <source>While it is in use: Your messages and documents are sent to the office server {host}, without encryption.</source>
        <translation>Mientras esté en uso: sus mensajes y documentos se envían al servidor de la oficina {host}, sin cifrar.</translation>
    </message>
    <message>
        <source>Checking {name}</source>
        <translation>Comprobando {name}</translation>
    </message>
    <message>
        <source>Moving the models</source>
        <translation>Moviendo los modelos</translation>
    </message>
    <message>
        <source>Hearthside answers with a language model that runs on this computer, so nothing you write leaves it.</source>
        <translation>Hearthside responde con un modelo de lenguaje que se ejecuta en este equipo, así que nada de lo que usted escribe sale de él.</translation>
    </message>
    <message>
        <source>The model is downloaded once; after that you need no internet.</source>
        <translation>El modelo se descarga una sola vez; después no necesita Internet.</translation>
    </message>
    <message>
        <source>Small models are quick. Larger ones know more, start slower and keep you waiting longer.</source>
        <translation>Los modelos pequeños son rápidos. Los más grandes saben más, tardan más en iniciarse y hacen esperar más.</translation>
    </message>
    <message>
        <source>Use a file from a disk…</source>
        <translation>Usar un archivo del disco…</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>See all models</source>
        <translation>Ver todos los modelos</translation>
    </message>
    <message>
        <source>From Hugging Face…</source>
        <translation>De Hugging Face…</translation>
    </message>
    <message>
        <source>Office server…</source>
        <translation>Servidor de la oficina…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Mover…</translation>
    </message>
    <message>
        <source>Move the models</source>
        <translation>Mover los modelos</translation>
    </message>
    <message>
        <source>{name} is installed.</source>
        <translation>{name} está instalado.</translation>
    </message>
    <message>
        <source>Try {name} again</source>
        <translation>Reintentar con {name}</translation>
    </message>
    <message>
        <source>Welcome to Hearthside</source>
        <translation>Le damos la bienvenida a Hearthside</translation>
    </message>
    <message>
        <source>Models take {used} in {folder}</source>
        <translation>Los modelos ocupan {used} en {folder}</translation>
    </message>
    <message>
        <source>Models are kept in {folder}</source>
        <translation>Los modelos se guardan en {folder}</translation>
    </message>
    <message>
        <source>Models (*.gguf *.safetensors);;All files (*)</source>
        <translation>Modelos (*.gguf *.safetensors);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Choose a model file</source>
        <translation>Elegir un archivo de modelo</translation>
    </message>
    <message>
        <source>Choose a folder for the models</source>
        <translation>Elegir una carpeta para los modelos</translation>
    </message>
    <message>
        <source>A server can run larger models. Your IT department has its address and key.</source>
        <translation>Un servidor puede ejecutar modelos más grandes. Su departamento de TI tiene la dirección y la clave.</translation>
    </message>
    <message>
        <source>Start Ollama, then connect to it at its usual address.</source>
        <translation>Inicie Ollama y conéctese a él en su dirección habitual.</translation>
    </message>
    <message>
        <source>This computer has no keyring, so the key is forgotten when Hearthside closes.</source>
        <translation>Este equipo no tiene un almacén de claves, así que la clave se olvida al cerrar Hearthside.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Leave empty to keep the same key</source>
        <translation>En blanco para mantener la misma clave</translation>
    </message>
    <message>
        <source>If it needs one</source>
        <translation>Si hace falta</translation>
    </message>
    <message>
        <source>Use an office server</source>
        <translation>Usar un servidor de la oficina</translation>
    </message>
    <message>
        <source>Use a model through Ollama</source>
        <translation>Usar un modelo con Ollama</translation>
    </message>
    <message>
        <source>This takes the place of {name} in your models.</source>
        <translation>Reemplazará a {name} en sus modelos.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>Use this server</source>
        <translation>Usar este servidor</translation>
    </message>
    <message>
        <source>For recordings and dictation</source>
        <translation>Para grabaciones y dictado</translation>
    </message>
    <message>
        <source>Getting the speech model. You can chat meanwhile.</source>
        <translation>Obteniendo el modelo de voz. Mientras tanto, puede usar el chat.</translation>
    </message>
    <message>
        <source>about {time} for an hour of talk</source>
        <translation>aprox. {time} por hora de conversación</translation>
    </message>
    <message>
        <source>Used for speech</source>
        <translation>En uso para la voz</translation>
    </message>
    <message>
        <source>The speech model is ready. Press the microphone to dictate.</source>
        <translation>El modelo de voz está listo. Presione el micrófono para dictar.</translation>
    </message>
    <message>
        <source>This frees {size}. Your transcripts stay.</source>
        <translation>Se liberarán {size}. Sus transcripciones se conservan.</translation>
    </message>
    <message>
        <source>What was said</source>
        <translation>Lo que se dijo</translation>
    </message>
    <message>
        <source>Type what was said</source>
        <translation>Escriba lo que se dijo</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Correct the line at {time}</source>
        <translation>Corregir la línea de {time}</translation>
    </message>
    <message>
        <source>The transcript</source>
        <translation>Transcripción</translation>
    </message>
    <message>
        <source>Space plays a line, and Enter corrects it.</source>
        <translation>La barra espaciadora reproduce una línea e Intro la corrige.</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Reproducir desde aquí</translation>
    </message>
    <message>
        <source>Check that it is not muted, and that your system&apos;s privacy settings let Hearthside use it.</source>
        <translation>Compruebe que no esté silenciado y que la configuración de privacidad del sistema permita a Hearthside usarlo.</translation>
    </message>
    <message>
        <source>No microphone was found.</source>
        <translation>No se encontró ningún micrófono.</translation>
    </message>
    <message>
        <source>Plug one in or turn it on, and try again.</source>
        <translation>Conecte uno o enciéndalo, y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The microphone could not be used.</source>
        <translation>No se pudo usar el micrófono.</translation>
    </message>
    <message>
        <source>Hearthside may not use the microphone yet.</source>
        <translation>Hearthside aún no tiene permiso para usar el micrófono.</translation>
    </message>
    <message>
        <source>Allow it in your system&apos;s privacy settings, and try again.</source>
        <translation>Permítalo en la configuración de privacidad del sistema y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>The recording has been moved or changed, so it cannot be played. Drop it here again to hear it: it will not be transcribed twice.</source>
        <translation>La grabación se movió o se modificó, así que no se puede reproducir. Vuelva a soltarla aquí para oírla: no se transcribirá dos veces.</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Correct the marked line (double-click)</source>
        <translation>Corregir la línea marcada (doble clic)</translation>
    </message>
    <message>
        <source>Save the transcript</source>
        <translation>Guardar la transcripción</translation>
    </message>
    <message>
        <source>Close the transcript (Esc)</source>
        <translation>Cerrar la transcripción (Esc)</translation>
    </message>
    <message>
        <source>You can correct it once it has been transcribed, or you have stopped that.</source>
        <translation>Podrá corregirla cuando la transcripción termine o usted la detenga.</translation>
    </message>
    <message numerus="yes">
        <source>“{heard}” is in {n:,} more line(s).</source>
        <translation>
            <numerusform>«{heard}» aparece en {n:,} línea más.</numerusform>
            <numerusform>«{heard}» aparece en {n:,} líneas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change to “{meant}”</source>
        <translation>Cambiar a «{meant}»</translation>
    </message>
    <message>
        <source>A transcript needs at least one line.</source>
        <translation>Una transcripción necesita al menos una línea.</translation>
    </message>
    <message>
        <source>Corrected. Earlier replies stay as they are: type “summarize again” for a new one.</source>
        <translation>Corregido. Las respuestas anteriores no cambian: escriba «resumir» para obtener una nueva.</translation>
    </message>
    <message>
        <source>Position in the recording</source>
        <translation>Posición en la grabación</translation>
    </message>
    <message>
        <source>No speakers or headphones were found.</source>
        <translation>No se encontraron altavoces ni auriculares.</translation>
    </message>
    <message>
        <source>The recording could not be played.</source>
        <translation>No se pudo reproducir la grabación.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Check for updates</source>
        <translation>Buscar actualizaciones</translation>
    </message>
    <message>
        <source>Copy support details</source>
        <translation>Copiar datos para soporte</translation>
    </message>
    <message>
        <source>Hearthside {version}</source>
        <translation>Hearthside {version}</translation>
    </message>
    <message>
        <source>You have the latest version.</source>
        <translation>Tiene la versión más reciente.</translation>
    </message>
    <message>
        <source>Open its page</source>
        <translation>Abrir su página</translation>
    </message>
    <message>
        <source>Hearthside {version} is available.</source>
        <translation>Hearthside {version} está disponible.</translation>
    </message>
    <message>
        <source>Hearthside {version} is available. Ask your IT department for it.</source>
        <translation>Hearthside {version} está disponible. Pídalo a su departamento de TI.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Copied. It describes this computer, and holds nothing from your chats.</source>
        <translation>Copiado. Describe este equipo y no contiene nada de sus chats.</translation>
    </message>
    <message>
        <source>Save all chats…</source>
        <translation>Guardar todos los chats…</translation>
    </message>
    <message>
        <source>Restore from a file…</source>
        <translation>Restaurar desde archivo…</translation>
    </message>
    <message>
        <source>Moving to another computer</source>
        <translation>Cambio a otro equipo</translation>
    </message>
    <message>
        <source>Hearthside chats</source>
        <translation>Chats de Hearthside</translation>
    </message>
    <message>
        <source>Hearthside chats (*.zip);;All files (*)</source>
        <translation>Chats de Hearthside (*.zip);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Restore chats</source>
        <translation>Restaurar chats</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message numerus="yes">
        <source>{pages} ({n:,} tokens)</source>
        <translation>
            <numerusform>{pages} ({n:,} token)</numerusform>
            <numerusform>{pages} ({n:,} tokens)</numerusform>
        </translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Igual que el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clara</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscura</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Your role</source>
        <translation>Su cargo</translation>
    </message>
    <message>
        <source>Your organization</source>
        <translation>Su organización</translation>
    </message>
    <message>
        <source>Run the model on</source>
        <translation>Ejecutar el modelo en</translation>
    </message>
    <message>
        <source>Whichever is faster</source>
        <translation>Lo que sea más rápido</translation>
    </message>
    <message>
        <source>The GPU</source>
        <translation>La GPU</translation>
    </message>
    <message>
        <source>The processor</source>
        <translation>El procesador</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Longest reply</source>
        <translation>Respuesta más larga</translation>
    </message>
    <message>
        <source>Free an idle model</source>
        <translation>Liberar el modelo inactivo</translation>
    </message>
    <message>
        <source>After 5 minutes</source>
        <translation>Tras 5 minutos</translation>
    </message>
    <message>
        <source>After 30 minutes</source>
        <translation>Tras 30 minutos</translation>
    </message>
    <message>
        <source>After 2 hours</source>
        <translation>Tras 2 horas</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>Variety (temperature)</source>
        <translation>Variedad (temperatura)</translation>
    </message>
    <message>
        <source>As the model&apos;s maker advises</source>
        <translation>La que aconseja el creador del modelo</translation>
    </message>
    <message>
        <source>None: always the same answer (0)</source>
        <translation>Ninguna: siempre la misma respuesta (0)</translation>
    </message>
    <message>
        <source>Low (0.3)</source>
        <translation>Baja (0.3)</translation>
    </message>
    <message>
        <source>Medium (0.7)</source>
        <translation>Media (0.7)</translation>
    </message>
    <message>
        <source>High (1.0)</source>
        <translation>Alta (1.0)</translation>
    </message>
    <message>
        <source>Let the model reason before it answers, if it can (much slower)</source>
        <translation>Dejar que el modelo razone, si puede (mucho más lento)</translation>
    </message>
    <message>
        <source>Open the log folder</source>
        <translation>Abrir carpeta del registro</translation>
    </message>
    <message>
        <source>Instructions for every chat</source>
        <translation>Instrucciones para todos los chats</translation>
    </message>
    <message>
        <source>Instructions for new chats</source>
        <translation>Instrucciones para los chats nuevos</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>About you, for letters and replies (optional)</source>
        <translation>Sus datos, para cartas y respuestas (opcional)</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Opciones avanzadas</translation>
    </message>
    <message>
        <source>Same as this computer</source>
        <translation>Igual que este equipo</translation>
    </message>
    <message>
        <source>The language changes the next time that Hearthside starts.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Hearthside.</translation>
    </message>
    <message>
        <source>This translation was made by machine, and may have mistakes.</source>
        <translation>Esta traducción es automática y puede contener errores.</translation>
    </message>
    <message>
        <source>Files stay on this computer.</source>
        <translation>Los archivos se quedan en este equipo.</translation>
    </message>
    <message>
        <source>Drop for a summary</source>
        <translation>Suelte para resumir</translation>
    </message>
    <message>
        <source>Drop to add to this chat</source>
        <translation>Suelte para agregar a este chat</translation>
    </message>
    <message>
        <source>Hearthside cannot start</source>
        <translation>Hearthside no se puede iniciar</translation>
    </message>
    <message>
        <source>That chat was deleted outside this window. What you just wrote is below.</source>
        <translation>Ese chat se eliminó fuera de esta ventana. Lo que acaba de escribir está abajo.</translation>
    </message>
    <message>
        <source>That chat was deleted outside this window.</source>
        <translation>Ese chat se eliminó fuera de esta ventana.</translation>
    </message>
    <message>
        <source>Deleted “{title}”.</source>
        <translation>Se eliminó «{title}».</translation>
    </message>
    <message>
        <source>Your latest changes are not saved</source>
        <translation>Sus últimos cambios no están guardados</translation>
    </message>
    <message>
        <source>Free some disk space first, or copy the text that you want to keep.</source>
        <translation>Libere primero espacio en disco, o copie el texto que quiera conservar.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Cerrar de todos modos</translation>
    </message>
    <message>
        <source>Save now</source>
        <translation>Guardar ahora</translation>
    </message>
    <message>
        <source>Hearthside (sending to {server_host})</source>
        <translation>Hearthside (enviando a {server_host})</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
    <message>
        <source>Previous 7 days</source>
        <translation>Últimos 7 días</translation>
    </message>
    <message>
        <source>Previous 30 days</source>
        <translation>Últimos 30 días</translation>
    </message>
    <message numerus="yes">
        <source>The latest {n} matches</source>
        <translation>
            <numerusform>El resultado más reciente</numerusform>
            <numerusform>Los {n} resultados más recientes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first {n} files</source>
        <translation>
            <numerusform>El primer archivo</numerusform>
            <numerusform>Los primeros {n} archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>In your folders</source>
        <translation>En sus carpetas</translation>
    </message>
    <message>
        <source>Chats</source>
        <translation>Chats</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Anteriores</translation>
    </message>
    <message>
        <source>Private, until you close</source>
        <translation>Privados, hasta que cierre</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Anclados</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>leyendo</translation>
    </message>
    <message>
        <source>indexing</source>
        <translation>indexando</translation>
    </message>
    <message>
        <source>Search chats and files</source>
        <translation>Buscar chats y archivos</translation>
    </message>
    <message>
        <source>Search chats</source>
        <translation>Buscar chats</translation>
    </message>
    <message>
        <source>New chat (Ctrl+N)</source>
        <translation>Nuevo chat (Ctrl+N)</translation>
    </message>
    <message>
        <source>New private chat (Ctrl+Shift+N)</source>
        <translation>Nuevo chat privado (Ctrl+Mayús+N)</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>Folders: {state}</source>
        <translation>Carpetas: {state}</translation>
    </message>
    <message>
        <source>No chat or file holds those words.</source>
        <translation>Ningún chat ni archivo contiene esas palabras.</translation>
    </message>
    <message>
        <source>Your chats will appear here.</source>
        <translation>Sus chats aparecerán aquí.</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desanclar</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anclar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar nombre</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Guardar como archivo…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Chart of the table above</source>
        <translation>Gráfico de la tabla anterior</translation>
    </message>
    <message>
        <source>Save with tracked changes…</source>
        <translation>Guardar con control de cambios…</translation>
    </message>
    <message>
        <source>Swap older and newer</source>
        <translation>Invertir anterior y nueva</translation>
    </message>
    <message>
        <source>Click a cell to see where it came from.</source>
        <translation>Haga clic en una celda para ver su origen.</translation>
    </message>
    <message>
        <source>Correct a cell…</source>
        <translation>Corregir una celda…</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} marked cell(s) to check</source>
        <translation>
            <numerusform>{n:,} celda marcada por comprobar</numerusform>
            <numerusform>{n:,} celdas marcadas por comprobar</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct a cell</source>
        <translation>Corregir una celda</translation>
    </message>
    <message>
        <source>Double-click a cell, and type what it should be.</source>
        <translation>Haga doble clic en una celda y escriba el valor correcto.</translation>
    </message>
    <message>
        <source>Choose one, or type any other. Small models know few languages well: check the result.</source>
        <translation>Elija uno o escriba cualquier otro. Los modelos pequeños dominan pocos idiomas: compruebe el resultado.</translation>
    </message>
    <message>
        <source>Translate into</source>
        <translation>Traducir a</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Traducir</translation>
    </message>
    <message>
        <source>Your prompts</source>
        <translation>Sus indicaciones</translation>
    </message>
    <message>
        <source>Name on the button</source>
        <translation>Nombre del botón</translation>
    </message>
    <message>
        <source>Friendlier</source>
        <translation>Más cordial</translation>
    </message>
    <message>
        <source>What to ask</source>
        <translation>Qué pedir</translation>
    </message>
    <message>
        <source>Rewrite this in a warm, friendly tone</source>
        <translation>Reescribe esto en un tono cálido y cordial</translation>
    </message>
    <message>
        <source>Apply it to each paragraph, so that none is skipped</source>
        <translation>Aplicarla a cada párrafo, para no omitir ninguno</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Agregar</translation>
    </message>
    <message>
        <source>Your own prompts</source>
        <translation>Indicaciones personalizadas</translation>
    </message>
    <message>
        <source>A prompt needs both a name and something to ask.</source>
        <translation>Una indicación necesita un nombre y algo que pedir.</translation>
    </message>
    <message>
        <source>New prompt</source>
        <translation>Nueva indicación</translation>
    </message>
    <message>
        <source>Proofread</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Shorten</source>
        <translation>Acortar</translation>
    </message>
    <message>
        <source>Make formal</source>
        <translation>Más formal</translation>
    </message>
    <message>
        <source>Make plain</source>
        <translation>Más sencillo</translation>
    </message>
    <message>
        <source>Translate…</source>
        <translation>Traducir…</translation>
    </message>
    <message>
        <source>Save clean…</source>
        <translation>Guardar en limpio…</translation>
    </message>
    <message>
        <source>Save in its own layout…</source>
        <translation>Guardar con su diseño…</translation>
    </message>
    <message>
        <source>Click a change to reject it, and again to accept it.</source>
        <translation>Haga clic en un cambio para rechazarlo, y otra vez para aceptarlo.</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Aceptar todo</translation>
    </message>
    <message>
        <source>Reject all</source>
        <translation>Rechazar todo</translation>
    </message>
    <message numerus="yes">
        <source>{accepted:,} of {n:,} change(s) accepted</source>
        <translation>
            <numerusform>{accepted:,} de {n:,} cambio aceptado</numerusform>
            <numerusform>{accepted:,} de {n:,} cambios aceptados</numerusform>
        </translation>
    </message>
    <message>
        <source>No mistakes were found</source>
        <translation>No se encontraron errores</translation>
    </message>
    <message numerus="yes">
        <source>{n:,} marked paragraph(s) to check</source>
        <translation>
            <numerusform>{n:,} párrafo marcado por comprobar</numerusform>
            <numerusform>{n:,} párrafos marcados por comprobar</numerusform>
        </translation>
    </message>
    <message>
        <source>Every paragraph is done</source>
        <translation>Todos los párrafos están listos</translation>
    </message>
    <message>
        <source>Finding the rows…</source>
        <translation>Buscando las filas…</translation>
    </message>
    <message numerus="yes">
        <source>The {n:,} row(s) behind this answer</source>
        <translation>
            <numerusform>La fila en que se basa esta respuesta</numerusform>
            <numerusform>Las {n:,} filas en que se basa esta respuesta</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Corto</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Largo</translation>
    </message>
    <message>
        <source>As a contract</source>
        <translation>Como contrato</translation>
    </message>
    <message>
        <source>As a policy</source>
        <translation>Como normativa</translation>
    </message>
    <message>
        <source>As mail</source>
        <translation>Como correo</translation>
    </message>
    <message>
        <source>As minutes</source>
        <translation>Como acta</translation>
    </message>
    <message>
        <source>As a report</source>
        <translation>Como informe</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Como tabla</translation>
    </message>
    <message>
        <source>Share of the text read</source>
        <translation>Proporción del texto leída</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Enfoque</translation>
    </message>
    <message>
        <source>I have one minute</source>
        <translation>Tengo un minuto</translation>
    </message>
    <message>
        <source>Read all of it</source>
        <translation>Leerlo todo</translation>
    </message>
    <message>
        <source>Kind of summary, and its focus</source>
        <translation>Tipo de resumen y enfoque</translation>
    </message>
    <message>
        <source>Picking the key passages…</source>
        <translation>Eligiendo los fragmentos clave…</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Interrumpido.</translation>
    </message>
    <message>
        <source>Focus on…</source>
        <translation>Enfocar en…</translation>
    </message>
    <message>
        <source>What matters most to you?</source>
        <translation>¿Qué es lo que más le importa?</translation>
    </message>
    <message>
        <source>For example: costs, or who has to do what</source>
        <translation>Por ejemplo: los gastos, o quién debe hacer qué</translation>
    </message>
    <message>
        <source>Focus the summary</source>
        <translation>Enfocar el resumen</translation>
    </message>
    <message>
        <source>Summarize</source>
        <translation>Resumir</translation>
    </message>
    <message>
        <source>Show the row</source>
        <translation>Mostrar la fila</translation>
    </message>
    <message numerus="yes">
        <source>Show the {n:,} row(s)</source>
        <translation>
            <numerusform>Mostrar la fila</numerusform>
            <numerusform>Mostrar las {n:,} filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Share of the text done</source>
        <translation>Proporción del texto completada</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>Preparando…</translation>
    </message>
    <message>
        <source>Stopped at {done:.0%}</source>
        <translation>Detenido al {done:.0%}</translation>
    </message>
    <message>
        <source>Interrupted at {done:.0%}</source>
        <translation>Interrumpido al {done:.0%}</translation>
    </message>
    <message>
        <source>Copy this message</source>
        <translation>Copiar este mensaje</translation>
    </message>
    <message>
        <source>Previous version</source>
        <translation>Versión anterior</translation>
    </message>
    <message>
        <source>Next version</source>
        <translation>Versión siguiente</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Print this reply</source>
        <translation>Imprimir esta respuesta</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>Ver por dentro</translation>
    </message>
    <message>
        <source>Took {duration} · {model}</source>
        <translation>Tardó {duration} · {model}</translation>
    </message>
    <message>
        <source>{decode_tok_s:.0f} tokens/s · first token {first_token_s:.1f} s · {model}</source>
        <translation>{decode_tok_s:.0f} tokens/s · primer token {first_token_s:.1f} s · {model}</translation>
    </message>
    <message>
        <source>The model no longer sees the messages above this line</source>
        <translation>El modelo ya no ve los mensajes anteriores a esta línea</translation>
    </message>
    <message>
        <source>The reply reached its length limit.</source>
        <translation>La respuesta llegó a su límite de extensión.</translation>
    </message>
    <message>
        <source>The model began to repeat itself, so the reply was ended.</source>
        <translation>El modelo empezó a repetirse, así que se cortó la respuesta.</translation>
    </message>
    <message>
        <source>This reply was interrupted.</source>
        <translation>Esta respuesta se interrumpió.</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>Su mensaje</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>Mostrar menos</translation>
    </message>
    <message>
        <source>Reasoning…</source>
        <translation>Razonando…</translation>
    </message>
    <message numerus="yes">
        <source>Show all {n:,} characters</source>
        <translation>
            <numerusform>Mostrar {n:,} carácter</numerusform>
            <numerusform>Mostrar los {n:,} caracteres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show all {n:,} words</source>
        <translation>
            <numerusform>Mostrar {n:,} palabra</numerusform>
            <numerusform>Mostrar las {n:,} palabras</numerusform>
        </translation>
    </message>
    <message>
        <source>No answer was written.</source>
        <translation>No se escribió ninguna respuesta.</translation>
    </message>
    <message>
        <source>The model gave an empty answer.</source>
        <translation>El modelo dio una respuesta vacía.</translation>
    </message>
    <message>
        <source>Read all of it (about {duration})</source>
        <translation>Leerlo todo (aprox. {duration})</translation>
    </message>
    <message>
        <source>Add it to this chat</source>
        <translation>Agregar a este chat</translation>
    </message>
    <message>
        <source>Answer from general knowledge</source>
        <translation>Responder con conocimientos generales</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Copy this block</source>
        <translation>Copiar este bloque</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>{caption}, continued</source>
        <translation>{caption}, continuación</translation>
    </message>
    <message>
        <source>Open this link?</source>
        <translation>¿Abrir este vínculo?</translation>
    </message>
    <message>
        <source>{address}

The model wrote this address, so it may be wrong.</source>
        <translation>{address}

Esta dirección la escribió el modelo, así que puede ser incorrecta.</translation>
    </message>
    <message>
        <source>Open link</source>
        <translation>Abrir vínculo</translation>
    </message>
    <message>
        <source>Hearthside opens only web and email links</source>
        <translation>Hearthside solo abre vínculos web y de correo</translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation>Copiar dirección</translation>
    </message>
    <message>
        <source>Go to the latest</source>
        <translation>Ir a lo más reciente</translation>
    </message>
</context>
</TS>
