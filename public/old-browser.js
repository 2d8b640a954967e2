/* global CSS, document, navigator */

// Runs before the game, in syntax that every browser reads. The game starts only if it still finds its root element.
(function () {
  var TEXTS = {
    en: 'This browser is too old for Dominoes. Update it, or use Chrome or Edge 111, Firefox 121, Safari 16.4 or later.',
    es: 'Este navegador es demasiado antiguo para el dominó. Actualízalo, o usa Chrome o Edge 111, Firefox 121, Safari 16.4 o posterior.',
    fr: 'Ce navigateur est trop ancien pour les dominos. Mettez-le à jour, ou utilisez Chrome ou Edge 111, Firefox 121, Safari 16.4 ou plus récent.',
    pt: 'Este navegador é antigo demais para o Dominó. Atualize-o, ou use Chrome ou Edge 111, Firefox 121, Safari 16.4 ou mais recente.',
    ru: 'Этот браузер слишком стар для «Домино». Обновите его или откройте Chrome или Edge 111, Firefox 121, Safari 16.4 или новее.',
    ar: 'هذا المتصفح أقدم من أن يشغّل دومينو. يُرجى تحديثه، أو استخدام Chrome أو Edge 111 أو Firefox 121 أو Safari 16.4 أو أحدث.',
  };

  // Of all that the game's build counts on, Firefox got `:has` last. `isWellFormed` marks Chrome 111 and Safari 16.4.
  if (''.isWellFormed && CSS.supports('selector(:has(a))')) return;

  var code = (navigator.language || '').slice(0, 2);
  var message = document.createElement('p');
  message.lang = TEXTS[code] ? code : 'en';
  message.textContent = TEXTS[message.lang];
  message.dir = 'auto';
  message.setAttribute('role', 'alert');
  // Such a browser may not read the style sheet either.
  message.style.cssText = 'margin: 2em; padding: 1em; background: white; color: black; font: 1.25em sans-serif';
  document.body.replaceChild(message, document.getElementById('root'));
})();
